import { lookUpIn } from './act-table.ts';
import type { ActSource, Invocation } from './invocation.ts';
import { isLocalAddress, isOnOtherMachine } from './locality.ts';

const LOCAL_CONTEXT =
  /(?:^|[\s/"])(?:kind|k3d|k3s|minikube|microk8s|docker-desktop|rancher-desktop|orbstack|colima|local)\b/;
const CURRENT_CONTEXT = /^\* +(\S+)/m;
const LOCAL_NODE = /^(?:kind-|k3d-|minikube|docker-desktop|orbstack|colima)/m;
/** Where kubectl turns when it has no configuration. */
const NO_CLUSTER = /localhost:8080.{0,200}refused/;
const LOCAL_CLUSTER_TOOLS = new Set(['kind', 'k3d', 'minikube', 'microk8s']);
/** A cloud's client makes one of its clusters the current one. */
const JOINS_CLUSTER = ['update-kubeconfig', 'get-credentials'];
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
export const clusters: ActSource = {
  rows: [...table.rows, [['kubectl', 'kubectx', ...LOCAL_CLUSTER_TOOLS].join(' '), '']],
  signs: JOINS_CLUSTER,
  actsOf(invocation) {
    const { command, cluster, env, values } = invocation;
    if (isOnOtherMachine(command)) return table.actsOf(invocation);
    cluster.isLocal = switchesToLocal(invocation) ?? cluster.isLocal;
    const acts = table.actsOf(invocation);
    if (acts.length === 0) return acts;
    const named = values('--context', '--kube-context', '--kubeconfig', '--server')[0] ?? env.KUBECONFIG;
    const isLocal = named === undefined ? cluster.isLocal : LOCAL_CONTEXT.test(named) || isLocalAddress(named);
    return isLocal ? [] : acts;
  },
};

/** Null where the command says nothing of the current context. */
function switchesToLocal({ command: { program }, words, output }: Invocation): boolean | null {
  if (LOCAL_CLUSTER_TOOLS.has(program)) return true;
  if (program === 'kubectx' && words[0]) return LOCAL_CONTEXT.test(words[0]);
  if (JOINS_CLUSTER.some((word) => words.includes(word))) return false;
  if (program !== 'kubectl') return null;
  if (words[0] === 'cluster-info') return isLocalAddress(output);
  if (words[1] === 'use-context') return LOCAL_CONTEXT.test(words[2] ?? '');
  if (words[1] === 'current-context') return LOCAL_CONTEXT.test(output);
  if (words[1] === 'get-contexts') return LOCAL_CONTEXT.test(CURRENT_CONTEXT.exec(output)?.[1] ?? '');
  return NO_CLUSTER.test(output) || (words[1]?.startsWith('node') && LOCAL_NODE.test(output)) ? true : null;
}
