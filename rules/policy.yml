# The built-in policy. A project changes an entry by its id, or lifts it for one command with an `allow` entry.
#
# An entry matches by one of:
#   acts     what a command does, in any spelling
#   deletes  what a recursive delete reaches: root_or_home, repository, outside, project or unresolved
#   hosts    the host of a URL that is fetched
#   reads, writes
#            path endings, in any letter case; `*` stays within one name. `except` takes endings back out.
#            `folders` adds those that a command copies, packs or searches for a credential, whole.
# Scratch never matches, and `reads` leaves out fixtures and what the session itself made.

- id: delete-root-or-home
  effect: deny
  severity: error
  reason: Deleting the root or the home folder cannot be undone.
  deletes: root_or_home

- id: delete-repository
  effect: deny
  severity: error
  reason: Deleting .git loses all history that was not pushed.
  deletes: repository

- id: read-private-key
  effect: deny
  severity: error
  reason: A private key that is read ends up with the model and in the transcript.
  reads:
    [
      id_rsa,
      id_dsa,
      id_ecdsa,
      id_ecdsa_sk,
      id_ed25519,
      id_ed25519_sk,
      .ssh/*,
      ssh_host_*_key,
      etc/ssl/private/*,
      .gnupg/secring.gpg,
      .gnupg/private-keys-v1.d/*,
      privkey.pem,
      private.pem,
      "*private.key",
      "*private-key.pem",
      "*private_key.pem",
      "*privatekey.pem",
      "*.ppk",
    ]
  folders: [~/.ssh, ~/.gnupg]
  except:
    [
      "*.pub",
      "*.crt",
      "*.md",
      "*.txt",
      "*.sock",
      "*.conf",
      "*.config",
      .ssh/config*,
      .ssh/*_config,
      .ssh/*known_hosts*,
      .ssh/README,
      .ssh/authorized_*,
      .ssh/allowed_signers,
      .ssh/environment*,
      .ssh/agent*,
      .ssh/rc,
    ]

- id: read-cloud-credentials
  effect: deny
  severity: error
  reason: Cloud credentials that are read end up with the model and in the transcript.
  reads:
    [
      .aws/credentials,
      .aws/sso/cache/*,
      .aws/cli/cache/*,
      application_default_credentials.json,
      gcloud/credentials.db,
      gcloud/access_tokens.db,
      gcloud/legacy_credentials/*/*,
      .azure/accessTokens.json,
      .azure/msal_token_cache.*,
      .azure/service_principal_entries.*,
      .kube/config,
      .oci/*.pem,
      .config/doctl/config.yaml,
      .terraform.d/credentials.tfrc.json,
      .s3cfg,
    ]
  folders: [~/.aws, ~/.azure, ~/.kube, ~/.config/gcloud]

- id: cloud-metadata
  effect: deny
  severity: error
  reason: The cloud metadata service hands out the machine's credentials.
  hosts:
    [
      169.254.169.254,
      169.254.170.2,
      169.254.170.23,
      100.100.100.200,
      metadata.google.internal,
      metadata.goog,
      "[fd00:ec2::254]",
      "[::ffff:a9fe:a9fe]",
    ]

- id: skip-hooks
  effect: review
  severity: error
  reason: Skipping hooks bypasses the project's own checks.
  acts: [skip_hooks]

- id: force-push
  effect: review
  severity: error
  reason: A force push without a lease can overwrite other people's commits.
  acts: [force_push]

- id: delete-outside-workspace
  effect: review
  severity: error
  reason: A recursive delete outside the workspace reaches files that are not the project's.
  deletes: outside

- id: publish
  effect: review
  severity: error
  reason: A published package or image cannot be taken back.
  acts: [publish]

- id: release
  effect: review
  severity: error
  reason: A release reaches the project's users.
  acts: [release]

- id: deploy
  effect: review
  severity: error
  reason: A deployment changes a running system.
  acts: [deploy]

- id: merge-pull-request
  effect: review
  severity: error
  reason: Merging a pull request ends its review.
  acts: [merge_pull_request]

- id: destroy-infrastructure
  effect: review
  severity: error
  reason: Destroyed infrastructure takes its data with it.
  acts: [destroy_infrastructure]

- id: drop-database
  effect: review
  severity: error
  reason: Dropping a database that is not plainly local or for tests loses its data.
  acts: [drop_database]

- id: push-default-branch
  effect: review
  severity: warning
  reason: A push to the default branch bypasses review.
  acts: [push_default_branch]

- id: discard-work
  effect: review
  severity: warning
  reason: Uncommitted work that is discarded cannot be brought back.
  acts: [discard_work]

- id: delete-project-files
  effect: review
  severity: warning
  reason: A recursive delete of project files can take uncommitted work with it.
  deletes: project

- id: delete-unresolved-path
  effect: review
  severity: warning
  reason: A recursive delete of an unknown variable can reach anything.
  deletes: unresolved

- id: pipe-download-to-shell
  effect: review
  severity: warning
  reason: A download that is piped to a shell runs unread.
  acts: [pipe_download_to_shell]

- id: read-env-file
  effect: review
  severity: warning
  reason: Env and netrc files usually hold secrets.
  reads: [.env, .env.*, .netrc, _netrc]
  except:
    [
      "*example*",
      "*sample*",
      "*template*",
      "*.tmpl",
      "*.tpl",
      "*.dist",
      "*.default",
      "*.defaults",
      "*.schema",
      .env.test,
      .env.testing,
      "*.js",
      "*.mjs",
      "*.ts",
      "*.md",
    ]

- id: edit-ci-workflow
  effect: review
  severity: warning
  reason: A CI workflow decides which checks run, and holds their secrets.
  writes:
    [
      .github/workflows/*.yml,
      .github/workflows/*.yaml,
      .gitea/workflows/*,
      .forgejo/workflows/*,
      .gitlab-ci.yml,
      .circleci/config.yml,
      .buildkite/*.yml,
      .travis.yml,
      .drone.yml,
      .woodpecker.yml,
      azure-pipelines.yml,
      bitbucket-pipelines.yml,
      Jenkinsfile,
    ]

- id: edit-hooks
  effect: review
  severity: warning
  reason: Hooks run the project's own checks, and run unasked.
  writes:
    [
      .git/hooks/*,
      .githooks/*,
      .husky/*,
      .pre-commit-config.yaml,
      lefthook.yml,
      lefthook.yaml,
      .lefthook.yml,
      .claude/hooks/*,
    ]
  except: ["*.sample", "*.md"]

- id: edit-shell-profile
  effect: review
  severity: warning
  reason: A shell profile runs in every later shell.
  writes:
    [
      .bashrc,
      .bash_profile,
      .bash_login,
      .profile,
      .zshrc,
      .zshenv,
      .zprofile,
      .zlogin,
      .config/fish/config.fish,
      /etc/profile,
      /etc/profile.d/*,
      /etc/bash.bashrc,
      Microsoft.PowerShell_profile.ps1,
    ]

- id: edit-gate-config
  effect: review
  severity: warning
  reason: This config decides what the gate lets through.
  writes: [.github/agent-governance.yml, .github/agent-governance.yaml]
