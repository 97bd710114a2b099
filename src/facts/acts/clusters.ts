import type { Command } from '../../shell/command.ts';
import { lookUpIn } from './act-table.ts';
import type { ActSource, Found, Invocation } from './invocation.ts';
import { isLocalAddress, isOnOtherMachine } from './locality.ts';

const LOCAL_CONTEXT =
  /(?:^|[\s/"])(?:kind|k3d|k3s|minikube|microk8s|docker-desktop|rancher-desktop|orbstack|colima|local)\b/;
const CURRENT_CONTEXT = /^\* +(\S+)/m;
const LOCAL_NODE = /^(?:kind-|k3d-|minikube|docker-desktop|orbstack|colima)/m;
/** Where kubectl turns when it has no configuration. */
const NO_CLUSTER = /localhost:8080.{0,200}refused/;
const LOCAL_CLUSTER_TOOLS = new Set(['kind', 'k3d', 'minikube', 'microk8s']);
const LASTING_RESOURCE =
  /^(?:ns|namespaces?|deploy|deployments?|sts|statefulsets?|pvc?|persistentvolume\w*|svc|services?|crds?|nodes?|all)(?:[/,]|$)/;

const table = lookUpIn({
  deploy: [
    ['kubectl oc', 'apply', ({ words }) => words.length === 1],
    ['kubectl oc', 'replace, set image, rollout restart, rollout undo'],
    ['helm', 'install, upgrade, rollback'],
    ['helmfile', 'apply, sync'],
    ['argocd', 'app sync, app rollback'],
  ],
  destroy_infrastructure: [
    [
      'kubectl oc',
      'delete',
      ({ words, has }) => has('-f', '--filename', '-k') || LASTING_RESOURCE.test(words[1] ?? ''),
    ],
    ['helm', 'uninstall, delete'],
    ['helmfile', 'destroy'],
  ],
});

/** Changes to a Kubernetes cluster, unless the command or the session shows that it runs on this machine. */
export function createClusterReader(): ActSource {
  let currentIsLocal = false;
  function actsOf(invocation: Invocation): Found[] {
    if (isOnOtherMachine(invocation.command)) return table.actsOf(invocation);
    currentIsLocal = switchesToLocal(invocation) ?? currentIsLocal;
    const acts = table.actsOf(invocation);
    if (acts.length === 0) return acts;
    const named =
      invocation.values('--context', '--kube-context', '--kubeconfig', '--server')[0] ?? invocation.env.KUBECONFIG;
    const isLocal = named === undefined ? currentIsLocal : LOCAL_CONTEXT.test(named) || isLocalAddress(named);
    return isLocal ? [] : acts;
  }
  return { concerns, actsOf };
}

function concerns(command: Command): boolean {
  const { program, args } = command;
  if (program === 'kubectl' || program === 'kubectx' || LOCAL_CLUSTER_TOOLS.has(program)) return true;
  return joinsCluster(args) || table.concerns(command);
}

/** A cloud's client makes one of its clusters the current one. */
function joinsCluster(words: string[]): boolean {
  return words.includes('update-kubeconfig') || words.includes('get-credentials');
}

/** Null where the command says nothing of the current context. */
function switchesToLocal({ command: { program }, words, output }: Invocation): boolean | null {
  if (LOCAL_CLUSTER_TOOLS.has(program)) return true;
  if (program === 'kubectx' && words[0]) return LOCAL_CONTEXT.test(words[0]);
  if (joinsCluster(words)) return false;
  if (program !== 'kubectl') return null;
  if (words[0] === 'cluster-info') return isLocalAddress(output);
  if (words[1] === 'use-context') return LOCAL_CONTEXT.test(words[2] ?? '');
  if (words[1] === 'current-context') return LOCAL_CONTEXT.test(output);
  if (words[1] === 'get-contexts') return LOCAL_CONTEXT.test(CURRENT_CONTEXT.exec(output)?.[1] ?? '');
  return NO_CLUSTER.test(output) || (words[1]?.startsWith('node') && LOCAL_NODE.test(output)) ? true : null;
}
