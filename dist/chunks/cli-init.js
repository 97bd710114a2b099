var InputError$,__toESM$,require_lib$,parseExpression$,HOME$,posix$,readBytes$,join$,isUtf8$,lstatSync$,mkdirSync$,writeFileSync$,existsSync$,fieldsOf$,SERVER_NAME$,pageUrl$,statOf$,reading$,readdirSync$,attempt$,readText$,YamlFile$,agentsWhere$,parseLine$,fileOf$,DEFAULT_CONFIG_PATHS$,readArguments$,projectRoot$,agentNamed$,dirname$,realpathSync$,printAside$,logSafe$,describeDiagnostic$,print$,painterFor$,EXIT$,paragraphs$,wrap$;function load0(){return require("./input-diagnostic.js")}function load1(){return require("./runtime.js")}function load2(){return require("./babel.js")}var load3_;function load3(){return load3_??=(__toESM$??=load1().__toESM)((require_lib$??=load2().require_lib)(),1)}function load4(){return require("./reporters-links.js")}var load5_;function load5(){return load5_??=require("node:path")}function load6(){return require("./input-files.js")}var load7_;function load7(){return load7_??=require("node:buffer")}var load8_;function load8(){return load8_??=require("node:fs")}function load9(){return require("./transcripts-json-value.js")}function load10(){return require("./session-own-tools.js")}function load11(){return require("./config-yaml-file.js")}function load12(){return require("./setup-agents.js")}function load13(){return require("./shell-parse-line.js")}function load14(){return require("./config-default-paths.js")}function load15(){return require("./cli-flags.js")}function load16(){return require("./config-project-root.js")}function load17(){return require("./cli-terminal-print.js")}function load18(){return require("./reporters-log-text.js")}function load19(){return require("./cli-terminal-colour.js")}function load20(){return require("./cli-command.js")}function load21(){return require("./cli-terminal-layout.js")}
// src/cli/init.ts
// src/setup/next-steps.ts
// src/setup/guard-files.ts
// src/setup/json-file.ts
var END,make$0=()=>Symbol("end");var AGAIN="Nothing was changed. Mend it, and run init again.";var JsonFile=class{path;text;constructor(path,text){this.path=path;this.text=text.trim()===""?`${text}{}
`:text}get data(){return this.#parse().data}add(path,value){let node=this.#parse().root;for(const[depth,step]of path.entries()){const container=this.#containerFor(step,node,path.slice(0,depth));const child=container.type==="ObjectExpression"?memberOf(container,step):void 0;if(!child){this.text=withChild(this.text,container,step,nested(path.slice(depth+1),value));return}node=child}}#containerFor(step,node,path){if(step===(END??=make$0())?node.type==="ArrayExpression":node.type==="ObjectExpression")return node;const name=path.length===0?"The file":`"${path.join(".")}"`;const where={file:this.path,line:node.loc?.start.line};throw new(InputError$??=load0().InputError)(`${name} must hold ${step===(END??=make$0())?"a list":"an object"}. ${AGAIN}`,where)}#parse(){try{const root=(parseExpression$??=load3().parseExpression)(this.text,{attachComment:false});const bare=(root.comments??[]).reduceRight((text,{start,end})=>text.slice(0,start)+text.slice(end),this.text);return{root,data:JSON.parse(bare.trim())}}catch(error){const line=error.loc?.line;const message=`This is not valid JSON: look for a stray comma, quote or bracket. ${AGAIN}`;throw new(InputError$??=load0().InputError)(message,{file:this.path,line})}}};function memberOf({properties},name){const members=properties.filter(property=>property.type==="ObjectProperty");return members.findLast(({key})=>key.type==="StringLiteral"&&key.value===name)?.value}function nested(path,value){return path.reduceRight((inner,step)=>step===(END??=make$0())?[inner]:{[step]:inner},value)}function withChild(text,container,step,value){const[open,close]=[container.start??0,(container.end??0)-1];const last=(container.type==="ObjectExpression"?container.properties:container.elements).at(-1);const label=step===(END??=make$0())?"":`${JSON.stringify(step)}: `;const lastEnd=last?.end??open+1;if(last&&!text.slice(open,last.start??0).includes("\n"))return`${text.slice(0,lastEnd)}, ${label}${JSON.stringify(value)}${text.slice(lastEnd)}`;const lineBreak=text.includes("\r\n")?"\r\n":"\n";const unit=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const margin=lineBreak+(last?indentAt(text,last.start??0):indentAt(text,open)+unit);const child=margin+label+JSON.stringify(value,null,unit).replaceAll("\n",margin);const comments=text.slice(lastEnd,close).trimEnd();const gap=text.slice(lastEnd+comments.length,close);const closing=gap.includes("\n")?gap:lineBreak+indentAt(text,open);return`${text.slice(0,lastEnd)}${last?",":""}${comments}${child}${closing}${text.slice(close)}`}function indentAt(text,index){return/^[ \t]*/.exec(text.slice(text.lastIndexOf("\n",index)+1,index))?.[0]??""}
// src/setup/launchers.ts
var LOCAL_FOLDER=".agent-governance";var POINTER,make$1=()=>`${LOCAL_FOLDER}/installed-at`;var PROJECT_BUILD="node_modules/agent-governance/dist";var LAUNCHER=".claude/hooks/agent-governance.cjs";var PLUGIN_LOADER=".opencode/plugins/agent-governance.js";var HEADING="// Written by `agent-governance init`. It starts the guard, wherever that is installed on this machine.";var FINDER,make$2=()=>`const missing = (part) =>
  'agent-governance is not installed on this machine, so its guard is OFF. Install it from ' +
  \`https://github.com/${(HOME$??=load4().HOME).repository}, and run "agent-governance init --\${part}" in this project.\`;

// A worktree inside the project has neither its packages nor its ignored files.
const upFrom = (folder) => (folder === path.dirname(folder) ? [folder] : [folder, ...upFrom(path.dirname(folder))]);

function* places(root) {
  for (const folder of upFrom(root)) yield path.join(folder, '${PROJECT_BUILD}');
  for (const folder of (process.env.PATH ?? '').split(path.delimiter).filter(path.isAbsolute)) {
    const command = path.join(folder, 'agent-governance');
    if (!fs.existsSync(command)) continue;
    yield path.dirname(fs.realpathSync(command));
    yield path.join(folder, '${PROJECT_BUILD}');
  }
  for (const folder of upFrom(root)) {
    const pointer = path.join(folder, '${POINTER??=make$1()}');
    if (fs.existsSync(pointer)) yield fs.readFileSync(pointer, 'utf8').trim();
  }
}

function find(name, here) {
  for (const place of places(path.join(here, '../..'))) {
    if (fs.existsSync(path.join(place, name))) return path.join(place, name);
  }
}`;function launcherText(){return`${HEADING}
const fs = require('node:fs');
const path = require('node:path');

${FINDER??=make$2()}

const cli = find('cli.js', __dirname);
if (cli) {
  require(cli);
} else {
  // Claude Code shows this to the person, and goes on.
  console.error(missing(process.argv[2]));
  process.exitCode = 1;
}
`}function pluginLoaderText(){return`${HEADING}
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

${FINDER??=make$2()}

export const AgentGovernance = async (input, options) => {
  const plugin = find('opencode.mjs', path.dirname(fileURLToPath(import.meta.url)));
  if (plugin) return (await import(pathToFileURL(plugin).href)).AgentGovernance(input, options);
  const message = missing('plugin');
  console.error(message);
  return {
    'chat.message': async () => {
      input.client.tui.showToast({ body: { variant: 'error', message, duration: 30_000 } }).catch(() => {});
    },
  };
};
`}
// src/setup/new-files.ts
function createFiles(root,wanted){const plans=wanted.map(file=>({file,present:presentFor(root,file)}));for(const{file,present}of plans)if(!present)checkFolders(root,(posix$??=load5().posix).dirname(file.path));return plans.map(({file,present})=>present?{path:present,state:"kept"}:write(root,file,"wrote"))}function presentText(root,path){checkFolders(root,(posix$??=load5().posix).dirname(path));if(!presentFor(root,{path,rivals:(0,[])}))return null;if(!entryAt(root,path)?.isFile())throw new(InputError$??=load0().InputError)("This is a link, and init writes through none. Make it a real file, and run init again.",{file:path});const bytes=(readBytes$??=load6().readBytes)((join$??=load5().join)(root,path),path);if((isUtf8$??=load7().isUtf8)(bytes))return bytes.toString();throw new(InputError$??=load0().InputError)("This is not in UTF-8. Save it as that, and run init again.",{file:path})}function changeFiles(root,changes){return changes.map(({path,before,text})=>text===before?{path,state:"kept"}:write(root,{path,text},before===null?"wrote":"updated"))}function entryAt(root,path){try{return(lstatSync$??=load8().lstatSync)((join$??=load5().join)(root,path))}catch{return void 0}}function presentFor(root,{path,rivals}){const present=[path,...rivals].find(file=>entryAt(root,file));if(present&&entryAt(root,present)?.isDirectory())throw new(InputError$??=load0().InputError)("This is a folder, where a file belongs. Move it, and run init again.",{file:present});return present}function checkFolders(root,folder){if(folder===".")return;checkFolders(root,(posix$??=load5().posix).dirname(folder));const entry=entryAt(root,folder);if(!entry||entry.isDirectory())return;const cause=entry.isSymbolicLink()?"a link, and init writes through none":"a file, where a folder belongs";throw new(InputError$??=load0().InputError)(`This is ${cause}. Make it a real folder, and run init again.`,{file:folder})}function write(root,{path,text},state){try{(mkdirSync$??=load8().mkdirSync)((join$??=load5().join)(root,(posix$??=load5().posix).dirname(path)),{recursive:true});(writeFileSync$??=load8().writeFileSync)((join$??=load5().join)(root,path),text,{flag:state==="wrote"?"wx":"w"});return{path,state}}catch(error){const{message}=error;throw new(InputError$??=load0().InputError)(`This cannot be written (${message}). Mend that, and run init again.`,{file:path})}}
// src/setup/guard-files.ts
var CLAUDE_SETTINGS=".claude/settings.json";var MCP_SETTINGS=".mcp.json";var LAUNCHER_PATH,make$3=()=>`\${CLAUDE_PROJECT_DIR:-.}/${LAUNCHER}`;var OWN_HOOK,make$4=()=>/agent-governance\S{0,200}\s+hook\b/;function planGuard(root,{hook,mcp,plugin,build}){const merged=(path,merge)=>{const before=presentText(root,path);const file=new JsonFile(path,before??"");merge(file);return{path,before,text:file.text}};const unlessPresent=(path,text)=>{const before=presentText(root,path);return{path,before,text:before??text}};const hooks=hook&&merged(CLAUDE_SETTINGS,file=>addHooks(file,hook(`node "${LAUNCHER_PATH??=make$3()}" hook`)));const shared=[...hooks?[hooks]:[],...mcp?[merged(MCP_SETTINGS,addServer)]:[]];if(shared.some(({text})=>text.includes(LAUNCHER)))shared.push(unlessPresent(LAUNCHER,launcherText()));if(plugin)shared.push(unlessPresent(PLUGIN_LOADER,pluginLoaderText()));const needsPointer=shared.length>0&&!(existsSync$??=load8().existsSync)((join$??=load5().join)(root,PROJECT_BUILD));const local=needsPointer?[unlessPresent(`${LOCAL_FOLDER}/.gitignore`,"*\n"),(0,{path:POINTER??=make$1(),before:presentText(root,POINTER??=make$1()),text:`${build}
`})]:[];const settings=hooks&&new JsonFile(hooks.path,hooks.text).data;return{shared,local,hooksDisabled:(fieldsOf$??=load9().fieldsOf)(settings).disableAllHooks===true}}function addHooks(file,block){const present=(fieldsOf$??=load9().fieldsOf)((fieldsOf$??=load9().fieldsOf)(file.data).hooks);for(const[event,groups]of Object.entries(block)){if((OWN_HOOK??=make$4()).test(commandsIn(present[event]).join("\n")))continue;for(const group of groups)file.add(["hooks",event,END??=make$0()],group)}}function commandsIn(groups){const hooks=[groups].flat().flatMap(group=>(fieldsOf$??=load9().fieldsOf)(group).hooks);return hooks.map(fieldsOf$??=load9().fieldsOf).map(({command,args})=>[command,args].flat().join(" "))}function addServer(file){file.add(["mcpServers",SERVER_NAME$??=load10().SERVER_NAME],{type:"stdio",command:"node",args:(0,[LAUNCHER_PATH??=make$3(),"mcp"])})}
// src/setup/templates.ts
var RECORDS_FOLDER=".agent-sessions";var EXPORT_COMMAND,make$5=()=>`agent-governance export --output ${RECORDS_FOLDER}`;var JOB_NAME="Agent governance";var PERMISSIONS,make$6=()=>[{scope:"contents",level:"read",use:"the checkout, and the config on the base branch"},{scope:"checks",level:"write",use:"the check run"},{scope:"pull-requests",level:"write",use:"the comment, and waivers"}];var ACTION,make$7=()=>`${(HOME$??=load4().HOME).repository}@${(HOME$??=load4().HOME).ref}`;var SCHEMA,make$8=()=>`https://raw.githubusercontent.com/${(HOME$??=load4().HOME).repository}/${(HOME$??=load4().HOME).ref}/schemas/config.schema.json`;function namesOf(agents){return new Intl.ListFormat("en-GB").format(agents.map(({name})=>name))||"your agent"}function workflowText(agents){return`# Judges the sessions of ${namesOf(agents)} that a pull request brings with it.
# Before each push, run \`${EXPORT_COMMAND??=make$5()}\` and commit what it writes.
name: ${JOB_NAME}

# A review can waive a finding, so it runs the gate again.
on: [pull_request, pull_request_review]

permissions: {}

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    name: ${JOB_NAME}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
${(PERMISSIONS??=make$6()).map(({scope,level,use})=>`      ${scope}: ${level} # ${use}`).join("\n")}
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - uses: ${ACTION??=make$7()}
        with:
          transcripts: ${RECORDS_FOLDER}
          # A pull request with no record passes, unless it shows signs of an agent's work.
          on-missing: auto
          # Reports, and leaves the job green. To block merges, remove this and require the job "${JOB_NAME}".
          warn-only: true
`}function configText(agents){return`# yaml-language-server: $schema=${SCHEMA??=make$8()}

# How the sessions of ${namesOf(agents)} are judged. A pull request is judged by its base branch's copy.
# Every key: ${(pageUrl$??=load4().pageUrl)({},"config.md")}

# Blocks on proof only. \`strict\` is for an agent that is told to ask before it acts.
extends: recommended

# Change a rule. \`agent-governance explain\` lists them.
# rules:
#   evidence: { severity: { stale: error } }

# Forbid an action, or have it need a person's approval. Try one with \`agent-governance explain --command '...'\`.
# policy:
#   entries:
#     - { id: no-prod-db, effect: deny, command: "psql .*prod", reason: Agents stay off production. }
#     - { id: migrations, effect: review, write: "db/migrations/**" }
`}function stepLines(label){return[`- uses: ${ACTION??=make$7()}`,"  if: always()","  with:",`    name: ${JSON.stringify(`${JOB_NAME} (${label})`)}`,"    on-missing: auto","    warn-only: true"]}
// src/setup/next-steps.ts
function nextSteps(setup){const{workflow,config,guard,unjudged}=setup;const written=[workflow,config,...guard].filter(({state})=>state!=="kept").map(({path})=>path);const steps=unjudged.flatMap(gatingSteps);if(!workflow.runsGate)steps.push({text:`${workflow.path} does not run the gate. Rename it, and run init again.`});steps.push(...guardSteps(setup));if(written.length>0){const paths=[...written,...new Set(unjudged.map(({file})=>file))];steps.push({text:"Commit and push. The gate needs no secret.",code:(0,[`git add ${paths.join(" ")}`])})}if(workflow.state==="wrote")steps.push(exportStep(setup),blockingStep(setup));return steps}function guardSteps({guard,hooksDisabled}){const changed=guard.filter(({state})=>state!=="kept").map(({path})=>path);const consent=changed.includes(MCP_SETTINGS)?" Claude Code will ask whether to use the MCP server.":"";const texts=[hooksDisabled&&`${CLAUDE_SETTINGS} has disableAllHooks, so the hook will not run. Remove that.`,changed.length>0&&`Restart the agent, to load the guard.${consent} A teammate who has not installed agent-governance is told so.`];return texts.flatMap(text=>text?{text}:[])}function gatingSteps({file,id,agents,indent,permissions}){const step={text:`The job "${id}" of ${file} runs ${namesOf(agents)}, whose sessions only that job can see. Add this as its last step:`,code:stepLines(`${(posix$??=load5().posix).parse(file).name}, ${id}`).map(line=>indent+line)};const lacking=(PERMISSIONS??=make$6()).filter(({scope,level})=>!grants(permissions,scope,level));if(lacking.length===0)return[step];const text=permissions===void 0?"Give that job these permissions, beside any that the agent needs:":"Add these to its permissions:";return[step,(0,{text,code:lacking.map(({scope,level})=>`${scope}: ${level}`)})]}function grants(permissions,scope,level){const granted=typeof permissions==="string"?permissions.replace(/-all$/,""):(fieldsOf$??=load9().fieldsOf)(permissions)[scope];return granted==="write"||granted===level}function exportStep({agents}){const used=agents.map(({agent})=>agent);const node=used.some(({id})=>id==="opencode")?" (reading OpenCode's takes Node 24)":"";return{text:`After work with ${namesOf(used)} on your own machine, add the sessions to the pull request${node}:`,code:(0,[EXPORT_COMMAND??=make$5(),`git add ${RECORDS_FOLDER}`])}}function blockingStep({unjudged}){if(unjudged.length===0)return{text:`The gate only reports for now. To block merges, remove warn-only and require the job "${JOB_NAME}".`};return{text:`The gate only reports for now. The new workflow sees committed records alone, so it says "no transcript" of an agent's work in CI: delete it if the agent runs nowhere else. To block merges, see:`,code:(0,[(pageUrl$??=load4().pageUrl)({},"branch-protection.md")])}}
// src/setup/workflows.ts
var WORKFLOWS=".github/workflows";var GATE_ACTION,make$9=()=>/^[\w.-]+\/agent-governance@/i;var EXPRESSION,make$10=()=>/\$\{\{[^{}]*\}\}/g;function readJobs(root,diagnostics){const folder=(join$??=load5().join)(root,WORKFLOWS);if(!(statOf$??=load6().statOf)(folder)?.isDirectory())return[];return(reading$??=load6().reading)(WORKFLOWS,()=>(readdirSync$??=load8().readdirSync)(folder,{withFileTypes:true})).filter(entry=>entry.isFile()&&/\.ya?ml$/i.test(entry.name)).map(({name})=>`${WORKFLOWS}/${name}`).sort().flatMap(file=>(attempt$??=load0().attempt)(diagnostics,()=>jobsIn(file,(readText$??=load6().readText)((join$??=load5().join)(root,file),file)))??[])}function jobsIn(file,text){const yaml=new(YamlFile$??=load11().YamlFile)(file,text);const workflow=(fieldsOf$??=load9().fieldsOf)(yaml.data);const lines=text.split(/\r\n?|\n/);return Object.entries((fieldsOf$??=load9().fieldsOf)(workflow.jobs)).map(([id,job])=>{const{steps,permissions=workflow.permissions}=(fieldsOf$??=load9().fieldsOf)(job);const all=Array.isArray(steps)?steps.map(fieldsOf$??=load9().fieldsOf):[];const firstStep=lines[yaml.placeOf(["jobs",id,"steps",0]).line-1]??"";return{file,id,agents:agentsRunBy(all),runsGate:all.some(({uses})=>(GATE_ACTION??=make$9()).test(String(uses))),indent:/^ *(?=-)/.exec(firstStep)?.[0]??" ".repeat(6),permissions}})}function agentsRunBy(steps){const commands=steps.flatMap(({run})=>typeof run==="string"?commandsOf(run):[]);return(agentsWhere$??=load12().agentsWhere)(({action,programs,args})=>steps.some(({uses})=>action?.test(String(uses)))||commands.some(({program,options})=>programs.includes(program)&&args.some(arg=>options.includes(arg))))}function commandsOf(script){const{commands}=(parseLine$??=load13().parseLine)(script.replace(EXPRESSION??=make$10(),"value"),{dialect:"posix",cwd:null,workspace:null});return commands.map(({program,args})=>({program,options:args.map(arg=>arg.split("=")[0]??arg)}))}
// src/setup/set-up.ts
function setUp(root,chosen,wanted){const{shared,local,hooksDisabled}=planGuard(root,wanted);const diagnostics=[];const jobs=readJobs(root,diagnostics);const signOf=agent=>jobs.find(({agents:agents2})=>agents2.includes(agent))?.file??(fileOf$??=load12().fileOf)(agent,root);const agents=(agentsWhere$??=load12().agentsWhere)(agent=>chosen.length>0?chosen.includes(agent):signOf(agent)!==void 0);const gates=jobs.filter(({runsGate})=>runsGate).map(({file})=>file);const signed=agents.map(agent=>({agent,sign:chosen.length>0?void 0:signOf(agent)}));const[workflow,config]=createFiles(root,wantedFiles(agents,gates));changeFiles(root,local);return{agents:signed,workflow:(0,{...workflow,runsGate:workflow.state==="wrote"||gates.includes(workflow.path)}),config,guard:changeFiles(root,shared.toReversed()).toReversed(),hooksDisabled,unjudged:jobs.filter(job=>!gates.includes(job.file)&&job.agents.some(agent=>agents.includes(agent))),diagnostics}}function wantedFiles(agents,gates){const workflow=`${WORKFLOWS}/agent-governance`;return[(0,{path:`${workflow}.yml`,text:workflowText(agents),rivals:(0,[...gates,`${workflow}.yaml`])}),(0,{path:(DEFAULT_CONFIG_PATHS$??=load14().DEFAULT_CONFIG_PATHS)[0],text:configText(agents),rivals:DEFAULT_CONFIG_PATHS$??=load14().DEFAULT_CONFIG_PATHS})]}
// src/cli/hook/settings.ts
var TIMEOUT=60;var TOOL_EVENTS,make$11=()=>["PreToolUse","PermissionRequest","PostToolUse","PostToolUseFailure"];var TURN_EVENTS,make$12=()=>["UserPromptSubmit","Stop","SubagentStop","SessionEnd"];function hookSettings(command){const hooks=[(0,{type:"command",command,timeout:TIMEOUT})];return Object.fromEntries([...(TOOL_EVENTS??=make$11()).map(event=>[event,(0,[(0,{matcher:"*",hooks})])]),...(TURN_EVENTS??=make$12()).map(event=>[event,(0,[(0,{hooks})])])])}
// src/cli/init.ts
var FLAGS,make$13=()=>({agent:{value:"name",multiple:true,help:"claude-code, opencode, codex, gemini-cli or copilot-cli, in place of those found. May be repeated."},hook:{help:"Install the live guard for Claude Code too, in .claude/settings.json."},mcp:{help:"Give Claude Code the guard's tools too, in .mcp.json."},plugin:{help:"Install the live guard and its tools for OpenCode too, in .opencode/plugins/."}});var init={name:"init",operands:"",summary:"Write a workflow and a config for this repository.",details:"The workflow needs no secret, and reports without blocking. The agent is known from the repository's own files and workflows. No file is replaced, and settings are only added to, so it is safe to run again.",flags:FLAGS??=make$13(),examples:[["","Set up the gate for the agent that this repository uses."],["--agent codex","Choose the agent."],["--hook --mcp","Also guard Claude Code while it works, and let it check itself."]],async run(args){const{values,operands,fault}=(readArguments$??=load15().readArguments)(args,FLAGS??=make$13());if(fault)throw fault;if(operands.length>0)throw new(InputError$??=load0().InputError)("init takes no path or name. Run it in the repository, and choose an agent with --agent.");const root=(projectRoot$??=load16().projectRoot)();const setup=setUp(root,(values.agent??[]).map(agentNamed$??=load12().agentNamed),{hook:values.hook?hookSettings:void 0,mcp:values.mcp,plugin:values.plugin,build:(dirname$??=load5().dirname)((realpathSync$??=load8().realpathSync)(process.argv[1]))});for(const each of setup.diagnostics)(printAside$??=load17().printAside)(`Passed over ${(logSafe$??=load18().logSafe)((describeDiagnostic$??=load0().describeDiagnostic)(each))}
`);(print$??=load17().print)(describeSetup(setup,root,(painterFor$??=load19().painterFor)(process.stdout)));return(EXIT$??=load20().EXIT).pass}};function describeSetup(setup,root,paint){const files=[setup.workflow,setup.config,...setup.guard].map(file=>describeFile(file,paint));const steps=nextSteps(setup).map((step,index)=>describeStep(step,index+1,paint));return(paragraphs$??=load21().paragraphs)((logSafe$??=load18().logSafe)([...placeNote(root),...agentLines(setup)].join("\n")),files.join("\n"),steps.length>0?paint("bold","Next"):"Nothing is left to set up.",...steps)}function describeFile({path,state},paint){if(state==="kept")return`${paint("yellow","Kept")}  ${(logSafe$??=load18().logSafe)(path)} as it is`;return`${paint("green",state==="wrote"?"Wrote":"Added to")} ${path}`}function placeNote(root){const isHere=root===process.cwd();if((existsSync$??=load8().existsSync)((join$??=load5().join)(root,".git")))return isHere?[]:[`Paths are from the repository's root, ${root}.`];return[`This folder is in no git repository, so ${isHere?"it":`${root}, which has a config,`} is taken as the root of one.`]}function agentLines({agents}){if(agents.length===0)return["No file here names an agent. The workflow judges any that the gate can read."];return agents.map(({agent,sign})=>`Agent: ${agent.name}${sign?`, known from ${sign}`:""}`)}function describeStep({text,code=[]},number,paint){const margin=code[0]?.startsWith(" ")?"":"     ";const lines=code.map(line=>paint("cyan",margin+(logSafe$??=load18().logSafe)(line)));return[`${number}. ${(wrap$??=load21().wrap)((logSafe$??=load18().logSafe)(text),3)}`,...lines].join("\n")}module.exports={__esModule:true,init};
