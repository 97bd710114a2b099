# Credentials that can be known by their shape alone: `prefix`, then `body`, both regular expressions.
#
# - A match is at least 20 characters long and holds only letters, digits and _ - . + / = : ~
# - It starts with a letter, a digit or one of _ . ~
# - Every repeat has an upper bound and no group captures, which keeps the scan linear.
# - A prefix that any word could begin slows the scan. Give it a `cue`: what follows a punctuation mark in every match.
# - The first entry that matches names the category, so a longer prefix goes before a shorter one.

# Code hosts and package registries
- { category: github-token, prefix: "gh[pousr]_", body: "[A-Za-z0-9]{30,255}" }
- { category: github-token, prefix: "github_pat_", body: '\w{40,255}' }
- {
    category: gitlab-token,
    prefix: "gl(?:pat|dt|rt|ptt|cbt|ft|oas|soat|agent)-",
    body: '[\w-]{20,300}(?:\.[0-9a-z]{2,9}){0,2}',
  }
- { category: atlassian-token, prefix: "AT[AC]TT3", body: '[\w=-]{100,400}' }
- { category: npm-token, prefix: "npm_", body: "[A-Za-z0-9]{36,48}" }
- { category: pypi-token, prefix: "pypi-Ag", body: '[\w-]{50,1000}' }
- { category: rubygems-token, prefix: "rubygems_", body: "[0-9a-f]{48}" }
- { category: nuget-key, prefix: "oy2", body: "[a-z0-9]{43}" }
- { category: docker-token, prefix: "dckr_[po]at_", body: '[\w-]{27,64}' }
- { category: artifactory-key, prefix: "AKCp", body: "[A-Za-z0-9]{69}" }

# Model providers
- { category: anthropic-key, prefix: "sk-ant-", body: '[\w-]{32,255}' }
- { category: openrouter-key, prefix: "sk-or-v1-", body: "[0-9a-f]{64}" }
- { category: openai-key, prefix: "sk-(?:proj|svcacct|admin)-", body: '[\w-]{32,255}' }
- { category: openai-key, prefix: "sk-", body: "[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}" }
- { category: api-key, prefix: "(?<![_-])sk-", body: "[A-Za-z0-9]{32,128}" }
- { category: huggingface-token, prefix: "hf_", body: "[A-Za-z0-9]{34,40}" }
- { category: groq-key, prefix: "gsk_", body: "[A-Za-z0-9]{48,56}" }
- { category: xai-key, prefix: "xai-", body: "[A-Za-z0-9]{70,90}" }
- { category: perplexity-key, prefix: "pplx-", body: "[A-Za-z0-9]{48}" }
- { category: replicate-token, prefix: "r8_", body: "[A-Za-z0-9]{37}" }
- { category: langsmith-key, prefix: "lsv2_(?:pt|sk)_", body: "[0-9a-f]{32}_[0-9a-f]{10}" }

# Clouds and infrastructure
- { category: aws-access-key, prefix: "A[KS]IA", body: "[A-Z0-9]{16}" }
- { category: aws-bedrock-key, prefix: "ABSK", body: "[A-Za-z0-9+/]{109,269}={0,2}" }
- { category: google-api-key, prefix: "AIza", body: '[\w-]{35}' }
- { category: google-oauth-secret, prefix: "GOCSPX-", body: '[\w-]{28}' }
- { category: google-oauth-token, prefix: 'ya29\.(?:c\.)?', body: '[\w-]{50,2048}' }
- { category: azure-key, prefix: "(?:Account|SharedAccess)Key=", body: "[A-Za-z0-9+/]{40,88}={0,2}" }
- { category: azure-client-secret, prefix: '[\w~.]{3}\dQ~', body: '[\w~.-]{31,34}' }
- { category: digitalocean-token, prefix: "do[por]_v1_", body: "[0-9a-f]{64}" }
- { category: heroku-key, prefix: "HRKU-", body: '[\w-]{36,60}' }
- { category: netlify-token, prefix: "nf[pcou]_", body: "[A-Za-z0-9]{36}" }
- { category: vault-token, prefix: 'hv[sbr]\.', body: '[\w-]{24,500}' }
- { category: terraform-token, prefix: '[A-Za-z0-9]{14}\.atlasv1\.', body: '[\w=-]{60,90}', cue: atlasv1 }
- { category: pulumi-token, prefix: "pul-", body: "[0-9a-f]{40}" }
- { category: doppler-token, prefix: 'dp\.(?:pt|st|sa|ct)\.(?:[a-z0-9_-]{2,35}\.)?', body: "[A-Za-z0-9]{40,44}" }
- { category: tailscale-key, prefix: "tskey-[a-z]{3,7}-", body: "[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}" }
- { category: onepassword-token, prefix: "ops_eyJ", body: '[\w+/-]{200,2048}={0,2}' }
- { category: age-key, prefix: "AGE-SECRET-KEY-1", body: "[A-Z0-9]{58}" }
- { category: circleci-token, prefix: "CCIP(?:AT|RJ)_", body: "[A-Za-z0-9]{20,24}_[0-9a-f]{40}" }

# Data and monitoring
- { category: databricks-token, prefix: "dapi", body: "[0-9a-f]{32}" }
- { category: supabase-key, prefix: "sbp_", body: "[0-9a-f]{40}" }
- { category: supabase-key, prefix: "sb_secret_", body: '[\w-]{30,64}' }
- { category: planetscale-token, prefix: "pscale_(?:tkn|pw|oauth)_", body: '[\w-]{32,64}' }
- { category: grafana-token, prefix: "glsa_", body: "[A-Za-z0-9]{32}_[0-9a-f]{8}" }
- { category: grafana-token, prefix: "glc_", body: "[A-Za-z0-9+/]{32,400}={0,2}" }
- { category: sentry-token, prefix: "sntry[su]_", body: '[\w+/=]{60,400}' }
- { category: newrelic-key, prefix: "NRAK-", body: "[A-Z0-9]{27}" }
- { category: sonar-token, prefix: "sq[upa]_", body: "[0-9a-f]{40}" }

# Payments, messaging and work tools
- { category: stripe-key, prefix: "[sr]k_live_", body: "[A-Za-z0-9]{20,247}" }
- { category: webhook-secret, prefix: "whsec_", body: "[A-Za-z0-9+/]{32,88}={0,2}" }
- { category: square-token, prefix: "sq0(?:atp|csp)-", body: '[\w-]{22,43}' }
- { category: shopify-token, prefix: "shp(?:at|ca|pa|ss)_", body: "[0-9a-fA-F]{32}" }
- { category: slack-token, prefix: "(?:xox[abeprs]|xapp)-(?:[0-9A-Z]{1,14}-){1,4}", body: "[A-Za-z0-9]{20,255}" }
- { category: slack-webhook, prefix: 'hooks\.slack\.com/services/T\w{8,12}/B\w{8,12}/', body: "[A-Za-z0-9]{24}" }
- { category: discord-webhook, prefix: 'discord(?:app)?\.com/api/webhooks/\d{17,20}/', body: '[\w-]{60,80}' }
- { category: telegram-token, prefix: '(?:bot)?\d{8,10}:AA', body: '[\w-]{33}' }
- { category: sendgrid-key, prefix: 'SG\.', body: '[\w-]{22}\.[\w-]{43}' }
- { category: twilio-key, prefix: "SK", body: "[0-9a-f]{32}" }
- { category: brevo-key, prefix: "xkeysib-", body: "[0-9a-f]{64}-[A-Za-z0-9]{16}" }
- { category: linear-key, prefix: "lin_api_", body: "[A-Za-z0-9]{40}" }
- { category: notion-token, prefix: "ntn_", body: "[A-Za-z0-9]{46}" }
- { category: figma-token, prefix: "figd_", body: '[\w-]{40}' }
- { category: postman-key, prefix: "PMAK-", body: "[0-9a-f]{24}-[0-9a-f]{34}" }

# The signature is the secret part of a JSON Web Token, so it is the body.
- { category: jwt, prefix: '(?<![_-])eyJ[\w-]{10,4096}\.eyJ[\w-]{7,16384}\.', body: '[\w-]{20,1400}' }
