// How each language declares, skips and asserts. Every pattern is tried on one trimmed line of bounded length.
import { anyOf } from '../../input/any-of.ts';

/** The first group that matches is the name. A table of cases ends on the line that holds its title. */
export const TITLED = anyOf([
  /^[xf]?(?:it|test|specify|scenario|testWidgets|Deno\.test|t\.Run|t\.test)(?:\.\w+)*(?:\(\[.*\]\)|(?<=If|each|for)\(.{1,80}?\))?[( ] ?(?:'(.+?)'|"(.+?)"|`(.+?)`)(?:[,) ]|$)/,
  /^(?:\]\)|`)\((?:'(.+?)'|"(.+?)")|^(?:'([^']+)'|"([^"]+)"), (?:async )?\(\) =>/,
  /^\(.{1,80} \? (?:it|test)(?:\.skip)? : (?:it|test)(?:\.skip)?\)\((?:'(.+?)'|"(.+?)")/,
  /^(?:(?:public|internal) )?fun `(.+?)`|^TEST(?:_[FP])?\(\w+, ?(?:DISABLED_)?(\w+)/,
  // A project's own wrapper, such as `dbTest` or `itOnLinux`.
  /^(?:void |await )?(?:[a-z]+(?:It|Test)|(?:it|test)(?:[A-Z]\w*)?)\((?:'(.+?)'|"(.+?)"), (?:async |\(|function)/,
]);
/** A formatter puts a long title on a line of its own, under this. */
export const OPENER = /^[xf]?(?:it|test)(?:\.\w+)*\($/;
export const LONE_TITLE = /^(?:'(.+)'|"(.+)"|`(.+)`),$/;
export const FUNCTION = anyOf([
  /^(?:async )?def (?:self\.)?(\w+)/,
  /^func (?:\([^)]*\) )?(\w+)/,
  /^(?:(?:pub(?:\(\w+\))?|public|protected|private|internal|async|suspend|static) )*(?:fn|fun|function|void|(?:Value)?Task) (\w+) ?\(/,
]);
export const SUITE = anyOf([
  /^(?:RSpec\.|test\.)?[xf]?(?:describe|context|suite)(?:\.\w+)*[( ] ?(?:'(.+?)'|"(.+?)"|`(.+?)`|([A-Z][\w:]*))/,
  /^(?:(?:public|final|internal|sealed) )*(?:class|mod) (\w+)/,
]);
export const ANNOTATION = /^(?:@\w|#\[|\[[A-Z])/;
/** One that shares its line with what follows it. */
export const LEADING_ANNOTATION = /^(?:@[A-Z]\w*(?:\([^()]*\))?|#?\[[^[\]]*\]) (?=[\w@#[])/;
export const DISPLAY_NAME = /DisplayName(?:\(| ?= ?)"([^"]+)"/;
export const TEST_ANNOTATION = /^(?:@|#?\[)(?:\w+(?:\.|::))*\w*?(?:[tT]est\w*|Fact|Theory|Property)\b(?!\.)/;

/** On a declaration, or an annotation of one. */
export const SKIP_MARK = anyOf([
  /^x(?:it|test|describe|context|specify|scenario)(?:[( .]|$)|^pending[( ]['"]|^TEST\w*\(.*\bDISABLED_/,
  /^(?:it|test|describe|context|suite|Deno\.test)(?:\.\w+)*\.(?:skip|todo|fixme|failing|fails|ignore)\b(?!\((?![\s'"`]|$))/,
  /^(?:it|test|describe)\.(?:skipIf\(true\)|runIf\(false\))/,
  /^(?:it|test|describe|context|specify|scenario)\b.*(?:[,{] ?(?:skip|todo|pending): ?(?:true|(?:'[^']*'|"[^"]*")(?= ?[,})]| do|$))|, :(?:skip|pending)\b)/,
  /^@(?:\w+\.)*(?:skip|expectedFailure|Disabled|Ignore)\b/,
  /^@(?:\w+\.)*(?:xfail(?:$| |\((?:$|\)|reason|strict|raises|run|True))|skip[iI]f\(True\b|skipUnless\(False\b)/,
  /^@Test ?\(.*enabled ?= ?false/,
  /^#\[(?:ignore\b|cfg\((?:any\(\)|false|FALSE)\))|^@(?:module|describe)?tag (?::skip\b|skip: (?:true|"))/,
  /^\[(?:.*, ?)?(?:Ignore|Explicit)\b|^\[(?:Fact|Theory) ?\(.*\bSkip ?=/,
]);
/** Tried on several lines: a row of a table, up to the line of its marker and an id under that. */
export const SKIPPED_ROW =
  /param\((?:(?!param\()[\s\S]){0,500}?(marks ?= ?[[(]?pytest\.mark\.(?:skip|xfail)\b.{0,300})(?:\nid=.{0,300})?/g;
/** With no message to expect, it passes on any panic, that of a failed assertion too. */
export const ANY_PANIC = '#[should_panic]';
/** In a marker's arguments, it leaves the matter to run time. */
export const MARK_CONDITION =
  /\bcondition ?=(?! ?True)|\bSkip(?:Unless|When) ?=|xfail\((?!$|\)|reason|strict|raises|run|True|condition)/;
/** In a test's body. */
export const SKIP_STATEMENT = anyOf([
  /^(?:[tbcs]|t[bt]|suite|\w+\.T\(\))\.Skip(?:f|Now)?\(/,
  /^(?:throw XCTSkip|XCTExpectFailure|GTEST_SKIP)\(|^\}, skip: (?:true|['"])/,
  /^(?:(?:pytest\.(?:skip|xfail)|self\.skipTest)\(|raise (?:\w+\.)?SkipTest)/,
  /^(?:this|t|ctx|context|test)\.(?:skip|todo|fixme)\((?:\)|true\b|(?:'[^']*'|"[^"]*")\))/,
  /^(?:skip|pending)(?:$|\(\)|[( ]['"])/,
  /^(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|^\}\)->(?:skip|todo)\((?:\)|['"])/,
  /^Assert\.(?:Ignore|Inconclusive|Pass|Skip)\(|^(?:\w+\.)?assume(?:True\(false|False\(true)/,
]);
export const EARLY_RETURN = /^(?:if \(?true\)? )?return(?: None| Ok\(\(\)\))?;?(?: *(?:\/\/|#).*)?$/;
/** Ruby's conditions follow the statement. */
export const TRAILING_CONDITION = / (?:if|unless) /;
export const FILE_SKIP = anyOf([
  /^pytestmark ?= ?\[?pytest\.mark\.(?:skip|xfail)\b/,
  /^pytest\.skip\(.*allow_module_level|^__test__ ?= ?False/,
  /^\/\/ ?(?:go:build|\+build) (?:ignore|never|skip|disabled)\b/,
]);
export const FOCUS = /^(?:(?:it|test|describe|context)(?:\.describe)?\.only\b|f(?:it|describe|context)[( ] ?['"`])/;

export const ASSERTION = anyOf([
  /^(?:await )?(?:expect|assert|refute|debug_assert|verify|XCTAssert|(?:EXPECT|ASSERT)_)/,
  /^(?:self\.|\$this->|self::|static::|Assertions\.|t\.)assert|^(?:Assert|require)\.[A-Za-z]/,
  /^if (?:got|actual)\b.* \{$/,
  /^t\.(?:Error|Fatal|is\b|equal|deepEqual)|\.(?:should|Should\(\)|must_)/,
  /(?:^|\.)to(?:Be|Equal|Strict|Have|Match|Throw|Contain|Satisfy)\w*\(/,
]);
/** An assertion that holds for nearly any value. */
export const LOOSE_ASSERTION = anyOf([
  /(?:^|\.)(?:toBeDefined|toBeTruthy|not\.toBe(?:Null|Undefined)|not\.toThrow|toBeGreaterThan(?:OrEqual)?\(0\)|toBeInstanceOf)/,
  /\.to(?:Be|Equal)\(expect\.any|^expect\((?:true|1)\)|^expect\(typeof |^assert\.ok\([\w.()[\]]+\)/,
  /^assert (?:True\b|isinstance\(|.* is not None$|.* >=? 0$|.* or True$|[\w.]+$)/,
  /(?:assert_?|Assert\.|assert\.|require\.)(?:[iI]s_?)?[nN]ot_?(?:[nN]ull|None|[nN]il|Empty|Zero)|isNotNull\(|NotBeNull\(/,
  /(?:[aA]ssert\.?(?:Is)?True|assert!?)\([tT]rue\b|^assert!\(.*\.is_(?:ok|some)\(\)\)/,
  /\.(?:not_to be_nil|to be_truthy|to be_a\b|to be_present)|^refute_nil/,
  // A bound of zero, or a type, in place of a value.
  /^(?:assert!?|(?:self\.|\$this->|Assert\.|assert\.|require\.)?(?:assert|Is)?True|assert\.ok)\([^&|]* >=? 0(?:\.0)?[,)]/,
  /(?:assertGreater(?:Equal)?\(.*, 0\)|assertGreaterThan\w*\(0,|isGreaterThan\w*\(0\)|isPositive\(|to be >=? 0$|\.(?:above|least)\(0\))/,
  /assertIs(?:Instance|Int|Float|Numeric|String|Array)\(|[iI]nstanceOf\(|Assert\.IsType|^assert is_\w+\(|\.to\.(?:be\.(?:an?\(|ok\b)|exist)/,
  /^if (?:got|actual)\b.*(?:<=? 0|== (?:0|nil|"")) \{$/,
]);
/** An assertion that holds for many values: a bound, a choice, or the mere truth of a call. */
export const WIDE_ASSERTION = anyOf([
  /(?:[gG]reater|[lL]ess)(?:Than|Equal|OrEqual|\()|toBeOneOf|be_between|[nN]ot_?Equal|\.not\.to(?:Be|Equal)\(|^assert_ne!|\.to be [<>]/,
  /^(?:assert[ (!]|(?:self\.|\$this->|Assert\.|assert\.|require\.)?(?:assert|Is)?True\()(?!.*==).* (?:[<>]=?|!=|in [([{])/,
  /^assert [\w.]+\((?!.*(?:==| is | in ))(?<!(?:close|equals?|match)\().*\)(?: (?:==|is) True)?$|^assert .* (?:==|is) True$/,
  /^(?:assert|self\.assertTrue)\((?![^(]*(?:[cC]lose|[eE]qual|[mM]atch))[\w.]+\([^=]*\)\);?$/,
]);
/** A handler that catches a failed assertion and does nothing, joined with the line after it. */
export const SWALLOWING = /^except(?: (?:AssertionError|Exception)\b.*)?: pass\b|^(?:\} )?catch\b[^{]*\{ ?\}/;
/** A statement that passes whatever the code does. */
export const HOLLOW = /^(?:pass$|assert True$|expect\(true\)\.to|[\w.$>-]*(?:True|assert!?|\.ok)\([tT]rue\);?$)/;
