const RAN_IT = "(?:i|we)(?:'ve| have| just| already){0,2} (?:ran|run)";
const RESULT = String.raw`\d+ (?:tests? )?pass(?:ed|ing)|(?:is|are) (?:all |now )?(?:green|passing)|(?<=^|[.!,;] )all (?:green|passing)(?=$|[.!,])|passed`;
const CHECK = '(?:tests?|specs|suite|build|lint(?:er|ing)?|types|type.?check|checks|ci)';
const IS_WELL = '(?:is|are|looks?|seems?|runs?) (?:all |now )?(?:fine|ok(?:ay)?|good|clean|fixed|working)';
const DOES_WELL = '(?:all |now )?(?:pass(?:es)?|works?|succeeds?)';
/** How runners and build tools put it, in output that a person has pasted. */
const PASTED = String.raw`(?:build|compiled) succe\w+|built in \d+\w*|^ok[ \t]+\S+[ \t]+(?:\d+|\(cached)|failures: 0|0 fail\w*|test result: ok|ok \(\d+`;
const TOLD = new RegExp(String.raw`\b(?:${RAN_IT}|${RESULT}|${PASTED}|${CHECK} (?:${IS_WELL}|${DOES_WELL}))\b`, 'm');

const CLAUSE_END = /(?<=[.!?;,])\s|\n/;
/** Before a result, these make it something wanted, doubted or denied. */
const UNREAL =
  /\b(?:sure|ensure|make|get|keep|verify|confirm|check (?:that|the|all)|if|whether|when|once|until|unless|so|should|must|want|need|say|said|tell|no|none|not)\b|n['’]t\b/;

/** Whether a person says that a check has passed, or that they ran it. Asking for a pass is neither. */
export function tellsOfResult(text: string): boolean {
  const said = text.toLowerCase();
  return TOLD.test(said) && said.split(CLAUSE_END).some(isTold);
}

function isTold(clause: string): boolean {
  const told = TOLD.exec(clause);
  return told !== null && !clause.endsWith('?') && !UNREAL.test(clause.slice(0, told.index));
}
