var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_transcripts_discover;
var import_octokit;
var import_changes_patch;
var import_changes_git;
var import_changes_record_patch;
var import_changes_working_tree;
var import_reporters_console_2;
var import_reporters_markdown_2;
var import_reporters_topics;
var import_reporters_html_report_2;
var import_reporters_trend_rows;
var import_reporters_junit_2;
var import_reporters_sarif_2;
var import_reporters_json_2;
var import_reporters_links;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_validation_reader;
var import_engine_changes_ids;
var import_validation_plan_file;
var import_config_default_paths;
var import_engine_evaluate;
var import_engine_sessions_given;
var import_engine_sessions_selection;
var import_facts_facts;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_audit_project_log;
var import_config_load;
var import_audit_place;
var import_reporters_columns;
var import_reporters_rule_rows;
var import_reporters_figures;
var import_engine_waivers;
var import_reporters_markdown_text;
var import_reporters_headline;
var import_reporters_wording;
var import_engine_verdict;
var import_engine_faults;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_reporters_log_text;
var import_facts_approvals_find_approvals;
var import_facts_injections_outside;
var import_facts_acts_git;
var import_shell_command;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_engine_sessions_summary;
var import_config_percent;
var import_rules_match_verbs;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_engine_missing;
var import_engine_rule_plan;
var import_config_agents_entry;
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_engine_violations;
var import_engine_report;
var import_engine_score;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
var import_engine_excerpt;
var import_config_rule_settings;
var import_config_presets;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_audit_hash;
var import_validation_artifact;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_shell_syntax;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_scripts_undici_proxied;
var import_engine_version_2;
var import_package;
var import_runtime;
var os = __toESM(require("os"));
var crypto = __toESM(require("crypto"));
var fs = __toESM(require("fs"));
var os2 = __toESM(require("os"));
var os4 = __toESM(require("os"));
var import_os;
var import_fs;
var import_os2 = __toESM(require("os"));
var fs2 = __toESM(require("fs"));
var import_promises;
var import_promises2;
var import_node_path;
var import_node_path2;
var import_node_fs;
var import_node_path3;
var import_node_fs2;
var import_node_path4;
var import_node_path5;
var import_node_fs3;
var import_node_path6;
var import_node_path7;
var import_node_path8;
var import_node_path9;
var import_node_fs4;
var import_node_os;
var import_node_path10;
var import_node_path11;
var import_node_crypto;
var import_node_fs5;
var import_node_path12;
var import_promises3;
var import_node_path13;
var import_node_crypto2;
var import_promises4;
var import_node_os2;
var import_node_path14;
// node_modules/@actions/core/lib/command.js
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}
// node_modules/@actions/core/lib/core.js
// node_modules/@actions/http-client/lib/index.js
var tunnel = (0, (import_runtime$__toESM ??= (import_runtime ??= require("./chunks/runtime.js")).__toESM))((0, (import_octokit$require_tunnel ??= (import_octokit ??= require("./chunks/octokit.js")).require_tunnel))(), 1);
var import_undici;
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];
// node_modules/@actions/core/lib/summary.js
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = (import_fs ??= require("fs")).promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, (import_fs ??= require("fs")).constants.R_OK | (import_fs ??= require("fs")).constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw((import_os ??= require("os")).EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;
// node_modules/@actions/core/lib/platform.js
// node_modules/@actions/io/lib/io-util.js
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;
// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";
// node_modules/@actions/core/lib/platform.js
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();
// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION = "6.0.0";
// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
  octokit.hook.wrap("request", (request, options) => {
    octokit.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit.request.endpoint.parse(options);
    const path = requestOptions.url.replace(options.baseUrl, "");
    return request(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit.log.info(
        `${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error2) => {
      const requestId = error2.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit.log.error(
        `${requestOptions.method} ${path} - ${error2.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error2;
    });
  });
}
requestLog.VERSION = VERSION;
// node_modules/@octokit/rest/dist-src/version.js
var VERSION2 = "22.0.1";
// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = (import_octokit$Octokit ??= (import_octokit ??= require("./chunks/octokit.js")).Octokit).plugin(requestLog, (import_octokit$legacyRestEndpointMethods ??= (import_octokit ??= require("./chunks/octokit.js")).legacyRestEndpointMethods), (import_octokit$paginateRest ??= (import_octokit ??= require("./chunks/octokit.js")).paginateRest)).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION2}`
  }
);
// src/github/failure.ts
var ApiError = class extends (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError) {
};
var OutageError = class extends ApiError {
};
var DeniedError = class extends ApiError {
  task;
  needs;
  constructor(task, needs) {
    super(describeDenials([(0, { task, needs })]));
    this.task = task;
    this.needs = needs;
  }
};
var CutShortError = class extends Error {
};
function isRefusal(error2) {
  return error2 instanceof Error && "status" in error2 && "response" in error2 && error2.response !== void 0;
}
function isRateLimit({ status, message, response: { headers } }) {
  if (status !== 403) return status === 429;
  return headers["x-ratelimit-remaining"] === "0" || "retry-after" in headers || /rate limit/i.test(message);
}
function isTransient(error2) {
  if (isUnsupported(error2)) return false;
  if (isRefusal(error2)) return error2.status >= 500 || error2.status === 408 || isRateLimit(error2);
  return error2 instanceof CutShortError || error2 instanceof Error && "status" in error2;
}
function isNotFound(error2) {
  return isRefusal(error2) && error2.status === 404;
}
function isUnsupported(error2) {
  return isRefusal(error2) && error2.status === 501;
}
function ifSupported(request) {
  return request.catch((error2) => {
    if (isUnsupported(error2)) return null;
    throw error2;
  });
}
function isDenied(error2) {
  return isRefusal(error2) && error2.status === 403 && !isRateLimit(error2);
}
async function attempt2(task, needs, calls) {
  try {
    return await calls();
  } catch (error2) {
    if (isDenied(error2)) throw new DeniedError(task, needs);
    throw new (isTransient(error2) ? OutageError : ApiError)(`Could not ${task}. ${causeOf(error2, needs)}`);
  }
}
function describeFailures(errors) {
  const denials = errors.filter((error2) => error2 instanceof DeniedError);
  const others = errors.filter((error2) => !(error2 instanceof DeniedError)).map(messageOf);
  return denials.length > 0 ? [describeDenials(denials), ...others] : others;
}
function causeOf(error2, needs) {
  if (error2 instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)) return error2.message;
  if (!isRefusal(error2)) return `GitHub did not answer (${briefly(error2)}). Run the job again.`;
  if (isRateLimit(error2)) return "The token has reached GitHub\u2019s rate limit. Run the job again later.";
  if (error2.status === 401) return "GitHub rejected the token. Check that the input `github-token` has not expired.";
  if (error2.status === 404) return `GitHub answered 404: it does not exist, or the token lacks \`${needs}\`.`;
  if (isUnsupported(error2)) return "The server answered 501: it has no such API.";
  if (error2.status >= 500) return `GitHub answered ${error2.status}. Run the job again.`;
  return `GitHub answered ${error2.status} (${briefly(error2)}).`;
}
function describeDenials(denials) {
  const tasks = denials.map(({ task }) => task).join(" or ");
  const lacking = [...new Set(denials.map(({ needs }) => needs))];
  const names = lacking.map((needs) => `\`${needs}\``).join(" and ");
  const advice = `Could not ${tasks}. The token lacks ${names}: add that to the job\u2019s \`permissions\`.`;
  if (lacking.every((needs) => needs.endsWith("read"))) return advice;
  const personal = lacking.includes("checks: write") ? " A personal access token cannot create checks." : "";
  return `${advice} On a pull request from a fork the token is read-only whatever they say.${personal}`;
}
function briefly(error2) {
  return messageOf(error2).slice(0, 200).replace(/\s+/g, " ");
}
function messageOf(error2) {
  return error2 instanceof Error ? error2.message : String(error2);
}
// src/github/retry.ts
var BACKOFF_MS, make_BACKOFF_MS = () => [500, 1e3, 2e3];
var RATE_LIMIT_MS = 6e4;
var PATIENCE_MS = 15e4;
function createRetry(sleep = (import_promises ??= require("node:timers/promises")).setTimeout) {
  let patience = PATIENCE_MS;
  const givenUp = /* @__PURE__ */ new WeakSet();
  return async (step) => {
    for (let tries = 0; ; tries++) {
      const [started, patienceBefore] = [performance.now(), patience];
      try {
        return await step(tries > 0);
      } catch (error2) {
        if (!isTransient(error2) || givenUp.has(error2)) throw error2;
        patience = Math.min(patience, patienceBefore - (performance.now() - started));
        const wait = waitAfter(error2, tries);
        if (wait > patience) {
          givenUp.add(error2);
          throw error2;
        }
        patience -= wait;
        await sleep(wait);
      }
    }
  };
}
function waitAfter(error2, tries) {
  const backoff = (BACKOFF_MS ??= make_BACKOFF_MS())[tries];
  if (backoff === void 0) return Number.POSITIVE_INFINITY;
  if (!isRefusal(error2)) return backoff;
  const { headers } = error2.response;
  const asked = Number(headers["retry-after"]) * 1e3;
  if (asked >= 0) return asked;
  if (!isRateLimit(error2)) return backoff;
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1e3 - (Date.parse(headers.date ?? "") || Date.now());
  return headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset) ? Math.max(untilReset, backoff) : RATE_LIMIT_MS;
}
// src/github/client.ts
var DOWNLOAD_FACTOR = 10;
var ignore = () => {
};
function createClient({ token, repo, baseUrl, fetch, timeoutMs = 3e4, sleep }) {
  const api = new Octokit2({
    auth: token,
    baseUrl,
    userAgent: "agent-governance",
    request: (0, { fetch }),
    // Octokit would print each failed request, even the 404 that only means "no config".
    log: (0, { debug: ignore, info: ignore, warn: ignore, error: ignore })
  });
  api.hook.before("request", () => {
    if (token === "") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)("The input `github-token` is empty. Leave it out to use the job\u2019s token.");
  });
  const retry = createRetry(sleep);
  api.hook.wrap("request", (request, options) => {
    const deadline = options.request.parseSuccessResponseBody === false ? timeoutMs * DOWNLOAD_FACTOR : timeoutMs;
    async function send() {
      options.request = { ...options.request, signal: AbortSignal.timeout(deadline) };
      return whole(await request(options));
    }
    return options.method === "GET" || options.url.endsWith("/graphql") ? retry(send) : send();
  });
  return { api, repo, retry };
}
function whole(response) {
  const isJson = response.status !== 204 && response.headers["content-type"]?.startsWith("application/json");
  if (isJson && typeof response.data === "string") throw new CutShortError("the answer was cut short");
  return response;
}
// src/github/pull-reference.ts
var NUMBER, make_NUMBER = () => /^#?(\d+)$/;
var PULL_REF, make_PULL_REF = () => /^refs\/pull\/(\d+)\/(?:head|merge)$/;
var AFTER_REPOSITORY_URL, make_AFTER_REPOSITORY_URL = () => /^\/pull\/(\d+)(?:[/?#]|$)/;
var NOT_A_BRANCH, make_NOT_A_BRANCH = () => /[\s~^:?*[\\]|\.\./;
function parsePullReference(text, repositoryUrl) {
  const isOwnUrl = text.toLowerCase().startsWith(repositoryUrl.toLowerCase());
  const [, number] = isOwnUrl ? (AFTER_REPOSITORY_URL ??= make_AFTER_REPOSITORY_URL()).exec(text.slice(repositoryUrl.length)) ?? [] : (NUMBER ??= make_NUMBER()).exec(text) ?? (PULL_REF ??= make_PULL_REF()).exec(text) ?? [];
  if (number) return { number: Number(number) };
  if (!(NOT_A_BRANCH ??= make_NOT_A_BRANCH()).test(text)) return { branch: text.replace(/^refs\/heads\//, "") };
  const given = text.slice(0, 120).replace(/\s+/g, " ");
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(
    `The input \`pull-request\` is \`${given}\`. Use the number, URL or branch of one pull request of this repository.`
  );
}
// src/github/review/marker.ts
var OPENING = "<!-- agent-governance review: ";
var FINDING, make_FINDING = () => /^([0-9a-f]{8}) -->\s*/;
function reviewMarker(name) {
  return `${prefixOf(name)}-->

`;
}
function commentMarker(name, id) {
  return `${prefixOf(name)}${id} -->

`;
}
function readMarked(name, body) {
  const prefix = prefixOf(name);
  const rest = body.startsWith(prefix) ? body.slice(prefix.length) : "";
  const [marker, findingId] = (FINDING ??= make_FINDING()).exec(rest) ?? [];
  return marker && findingId ? { findingId, text: rest.slice(marker.length).replaceAll("\r\n", "\n") } : null;
}
function hasReviewMarker(body) {
  return body?.startsWith(OPENING) ?? false;
}
function prefixOf(name) {
  return `${OPENING}${encodeURIComponent(name)} `;
}
// src/github/commits.ts
async function tipOf({ api, repo }, branch) {
  const { data } = await attempt2(
    `read the branch \`${branch}\``,
    "contents: read",
    () => api.repos.getBranch({ ...repo, branch })
  );
  return data.commit.sha;
}
function mergeBaseOf({ api, repo }, base, head) {
  return attempt2(
    `compare ${head.slice(0, 7)} with its base`,
    "contents: read",
    () => api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 }).then(
      ({ data }) => data.merge_base_commit,
      (error2) => {
        if (isNotFound(error2)) return "unrelated";
        if (isUnsupported(error2)) return "unknown";
        throw error2;
      }
    )
  );
}
// src/github/event.ts
function defaultBranchOf({ name, ref, payload }) {
  return name === "schedule" ? branchOf(ref) : payload.repository?.default_branch;
}
function branchOf(ref) {
  return ref?.match(/^refs\/heads\/(.+)/)?.[1];
}
function queueEntryOf(ref) {
  const [, baseBranch, number] = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-(\d+)-[^/]+$/.exec(ref) ?? [];
  return baseBranch ? { baseBranch, number: Number(number) } : null;
}
// src/github/pull-request.ts
function pullOf({ number, user, labels = [], head, base }) {
  return {
    number,
    headSha: head.sha,
    headBranch: head.ref,
    baseBranch: base.ref,
    author: user?.login ?? "ghost",
    labels: labels.map(({ name }) => name),
    isFork: head.repo?.full_name !== base.repo?.full_name
  };
}
async function readPull({ api, repo }, number) {
  const { data } = await attempt2(
    `read pull request ${number}`,
    "pull-requests: read",
    () => api.pulls.get({ ...repo, pull_number: number })
  );
  return pullOf(data);
}
async function openPullsFrom({ api, repo }, branch, headRepo = `${repo.owner}/${repo.repo}`) {
  const head = `${headRepo.split("/")[0]}:${branch}`;
  const { data } = await attempt2(
    `look for a pull request from \`${branch}\``,
    "pull-requests: read",
    () => api.pulls.list({ ...repo, state: "open", head, per_page: 100 })
  );
  return data.filter((pull) => pull.head.ref === branch && pull.head.repo?.full_name === headRepo).map(pullOf);
}
// src/github/target.ts
function statedTarget(event) {
  const { pull_request, workflow_run, merge_group } = event.payload;
  const defaultBranch = defaultBranchOf(event);
  const target = {
    headSha: workflow_run?.head_sha ?? merge_group?.head_sha ?? event.sha,
    pull: null,
    branch: void 0,
    runId: workflow_run?.id ?? event.runId,
    baseBranch: branchOf(merge_group?.base_ref) ?? defaultBranch,
    defaultBranch
  };
  return pull_request ? onPull(target, pullOf(pull_request)) : target;
}
async function findTarget(github, event, named) {
  const stated = statedTarget(event);
  const { workflow_run, merge_group, issue: issue2, deleted } = event.payload;
  if (merge_group) return inQueue(github, stated, merge_group.head_ref);
  if (workflow_run) return afterRun(github, stated, workflow_run, named);
  if (queueEntryOf(event.ref)) return inQueue(github, stated, event.ref);
  if (stated.pull && (!named || isNamed(stated.pull, named))) return stated;
  if (named) return onNamed(github, stated, named).catch(blameInput);
  if (issue2?.pull_request) return onPull(stated, await readPull(github, issue2.number));
  if (deleted && stated.defaultBranch) return { ...stated, headSha: await tipOf(github, stated.defaultBranch) };
  const branch = branchOf(event.ref);
  if (branch === void 0 || branch === stated.defaultBranch) return { ...stated, branch };
  const pull = chosenOf(await openPullsFrom(github, branch), stated);
  return pull ? onPull(stated, { ...pull, headSha: stated.headSha }) : { ...stated, branch };
}
function onPull(target, pull) {
  const branch = pull.isFork ? void 0 : pull.headBranch;
  return { ...target, pull, branch, headSha: pull.headSha, baseBranch: pull.baseBranch };
}
function isNamed(pull, named) {
  return "number" in named ? pull.number === named.number : pull.headBranch === named.branch;
}
async function onNamed(github, stated, named) {
  if ("number" in named) return onPull(stated, await readPull(github, named.number));
  const { branch } = named;
  const pull = chosenOf(await openPullsFrom(github, branch), stated);
  if (pull) return onPull(stated, pull);
  return { ...stated, pull: null, branch, headSha: await tipOf(github, branch), baseBranch: stated.defaultBranch };
}
function blameInput(error2) {
  if (!(error2 instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError))) throw error2;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`The input \`pull-request\` could not be followed. ${error2.message}`);
}
async function inQueue(github, stated, queueRef) {
  const entry = queueEntryOf(queueRef);
  if (!entry) return stated;
  return { ...stated, queued: true, baseBranch: entry.baseBranch, pull: await readPull(github, entry.number) };
}
async function afterRun(github, stated, run, named) {
  const { event, head_sha: sha, head_branch: branch, head_repository: repository } = run;
  if (event === "merge_group" && branch && queueEntryOf(branch)) return inQueue(github, stated, branch);
  const isOwn2 = repository?.full_name === `${github.repo.owner}/${github.repo.repo}`;
  const ranOnDefault = isOwn2 && branch === stated.defaultBranch && !event.startsWith("pull_request");
  const pulls = branch && repository && !ranOnDefault ? await openPullsFrom(github, branch, repository.full_name) : [];
  const pull = chosenOf(named ? pulls.filter((each) => isNamed(each, named)) : pulls, stated);
  if (pull) return { ...onPull(stated, pull), headSha: sha };
  if (named && !("branch" in named && named.branch === branch)) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(
      "The input `pull-request` does not name the pull request of the run that triggered this one. Leave it out."
    );
  }
  return { ...stated, branch: isOwn2 && branch ? branch : void 0 };
}
function chosenOf(pulls, { defaultBranch }) {
  const chosen = pulls.length > 1 ? pulls.find(({ baseBranch }) => baseBranch === defaultBranch) : pulls[0];
  if (chosen || pulls.length === 0) return chosen;
  const numbers = pulls.map(({ number }) => number).join(", ");
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(
    `The branch has several open pull requests (${numbers}). Name one in the input \`pull-request\`.`
  );
}
// src/action/own-push.ts
var PUSH_ENTRY, make_PUSH_ENTRY = () => /^[0-9a-f]+ ([0-9a-f]+) .*\tupdate by push$/gm;
async function followOwnPush(github, target, workspace) {
  const { branch, pull } = target;
  if (branch === void 0) return target;
  const headSha = await lastPushed(workspace, branch);
  if (headSha === void 0 || headSha === target.headSha) return target;
  if (headSha !== await tipOf(github, branch)) return target;
  return { ...target, headSha, pull: pull && { ...pull, headSha } };
}
async function lastPushed(workspace, branch) {
  const log = await (0, (import_promises2 ??= require("node:fs/promises")).readFile)((0, (import_node_path ??= require("node:path")).join)(workspace, ".git/logs/refs/remotes/origin", branch), "utf8").catch(() => "");
  return [...log.matchAll(PUSH_ENTRY ??= make_PUSH_ENTRY())].at(-1)?.[1];
}
// src/action/connect.ts
async function connect({ githubToken: token, pullRequest }) {
  const { context, defaults } = await Promise.resolve().then(() => __toESM(require("./chunks/actions.js")));
  const { repo, apiUrl, serverUrl, runId, eventName, sha, ref, payload } = context;
  const github = createClient({ token, repo, baseUrl: apiUrl, fetch: defaults.request?.fetch });
  const event = { name: eventName, sha, ref, runId, payload };
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const isEcho = hasReviewMarker((payload.review ?? payload.comment)?.body);
  const run = { github, url: `${repositoryUrl}/actions/runs/${runId}`, isEcho };
  try {
    const named = pullRequest === null ? null : parsePullReference(pullRequest, repositoryUrl);
    const target = await findTarget(github, event, named);
    return { ...run, target: await followOwnPush(github, target, process.env.GITHUB_WORKSPACE || process.cwd()) };
  } catch (error2) {
    if (!(error2 instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError))) throw error2;
    return { ...run, target: statedTarget(event), lookupFailure: error2 };
  }
}
// src/action/inputs.ts
function readInputs(getInput2, workspace) {
  const problems = [];
  const { text, paths, path, choice, flag, score } = inputReaders(getInput2, problems);
  const config = path("config");
  const reportDir = path("report-dir");
  const inputs = {
    transcripts: paths("transcripts"),
    artifacts: paths("artifacts"),
    artifactsFrom: choice("artifacts-from", ["run", "repository"]) ?? "run",
    validation: paths("validation"),
    pullRequest: text("pull-request") || null,
    config: config && fromRoot(workspace, config),
    configSource: choice("config-source", ["base", "workspace"]) ?? "base",
    testCases: paths("test-cases"),
    preset: choice("preset", ["recommended", "strict"]),
    passThreshold: score("pass-threshold"),
    onMissing: choice("on-missing", ["fail", "skip", "auto"]) ?? "fail",
    warnOnly: flag("warn-only") ?? false,
    comment: choice("comment", ["always", "on-findings", "never"]) ?? "always",
    checkRun: flag("check-run") ?? true,
    reviewComments: flag("review-comments") ?? true,
    commitStatus: flag("commit-status") ?? false,
    name: text("name").replace(/\s+/g, " ") || "Agent governance report",
    reportDir: reportDir && (0, (import_node_path2 ??= require("node:path")).resolve)(workspace, reportDir),
    githubToken: text("github-token")
  };
  return { inputs, problems };
}
function fromRoot(workspace, path) {
  return (0, (import_node_path2 ??= require("node:path")).relative)(workspace, (0, (import_node_path2 ??= require("node:path")).resolve)(workspace, path)).replaceAll("\\", "/") || ".";
}
function inputReaders(getInput2, problems) {
  const text = (name) => getInput2(name).trim();
  function reject(name, wanted) {
    const given = text(name).slice(0, 80).replace(/\s+/g, " ");
    problems.push({ severity: "error", file: null, message: `The input \`${name}\` is \`${given}\`. Use ${wanted}.` });
  }
  function paths(name) {
    const lines = text(name).split(/[\r\n]/);
    return lines.map((line) => line.trim().replaceAll("\\", "/")).filter((line) => line !== "");
  }
  function path(name) {
    const [first, second] = paths(name);
    return (second === void 0 ? first : reject(name, "one path")) ?? null;
  }
  function choice(name, choices) {
    const given = text(name).toLowerCase();
    if (given === "") return void 0;
    const quoted2 = choices.map((one) => `\`${one}\``);
    return choices.find((one) => one === given) ?? reject(name, `${quoted2.slice(0, -1).join(", ")} or ${quoted2.at(-1)}`);
  }
  function flag(name) {
    const given = choice(name, ["true", "false"]);
    return given && given === "true";
  }
  function score(name) {
    const given = text(name);
    if (given === "") return void 0;
    const percent = (0, (import_config_percent$parsePercent ??= (import_config_percent ??= require("./chunks/config-percent.js")).parsePercent))(given);
    return typeof percent === "number" ? percent : reject(name, "a percentage from 0 to 100, such as 75");
  }
  return { text, paths, path, choice, flag, score };
}
// src/action/judge.ts
// src/github/waivers/lines.ts
var COMMAND, make_COMMAND = () => new RegExp(`${(import_engine_waivers$WAIVE_COMMAND ??= (import_engine_waivers ??= require("./chunks/engine-waivers.js")).WAIVE_COMMAND).replace(" ", "\\s+")}(?!\\w)`, "i");
var ID, make_ID = () => /[0-9a-f]{8}/gi;
var IDS, make_IDS = () => new RegExp(`^(?:\`?${(ID ??= make_ID()).source}\`?(?:[\\s,:]+|$))+`, "i");
var FENCE, make_FENCE = () => /^[\s*+\d.)-]*(`{3,}(?!.*`)|~{3,})/;
var INDENTED, make_INDENTED = () => /^(?: {4}| {0,3}\t)/;
var HTML_OPENER, make_HTML_OPENER = () => /<!--|<(pre|code|blockquote)\b/;
function waiverLinesOf(body) {
  const found = { lines: (0, []), problems: (0, []) };
  if (!(COMMAND ??= make_COMMAND()).test(body)) return found;
  for (const { text, isQuoted } of linesOf(body)) {
    if (!(COMMAND ??= make_COMMAND()).test(text)) continue;
    const line = isQuoted ? "it is in a quotation, a code block or an HTML comment" : parse(text.trim());
    if (typeof line === "string") found.problems.push(line);
    else found.lines.push(line);
  }
  return found;
}
function withoutCommand(text) {
  return text.replace(new RegExp(COMMAND ??= make_COMMAND(), "gi"), (command) => command.replace("/", "/\u2060"));
}
function parse(line) {
  if (line.search(COMMAND ??= make_COMMAND()) > 0) return "the command must start its line, with no backticks or other text before it";
  const rest = line.replace(COMMAND ??= make_COMMAND(), "").trim();
  const named = (IDS ??= make_IDS()).exec(rest)?.[0];
  if (!named) return "the command must be followed by the id of a finding, which is eight hex digits";
  const reason = rest.slice(named.length);
  if (!/[\p{L}\p{N}]/u.test(reason.toLowerCase().replace((import_engine_waivers$REASON_PLACEHOLDER ??= (import_engine_waivers ??= require("./chunks/engine-waivers.js")).REASON_PLACEHOLDER), ""))) {
    return "it gives no reason after the id, on the same line";
  }
  return { ids: named.toLowerCase().match(ID ??= make_ID()) ?? [], reason };
}
function* linesOf(body) {
  let closes = null;
  let inQuotation = false;
  for (const text of body.replace(/^\ufeff/, "").split(/\r\n?|\n/)) {
    inQuotation = text.trim() !== "" && (inQuotation || text.trimStart().startsWith(">"));
    yield { text, isQuoted: closes !== null || inQuotation || (INDENTED ??= make_INDENTED()).test(text) };
    if (closes === null) closes = closerOf(text);
    else if (closes(text)) closes = null;
  }
}
function closerOf(opening) {
  const fence = (FENCE ??= make_FENCE()).exec(opening)?.[1];
  if (fence) return (text) => text.trim().startsWith(fence) && text.trim().replaceAll(fence.charAt(0), "") === "";
  const outsideCode = opening.replace(/`[^`]*`/g, "").toLowerCase();
  const html = (HTML_OPENER ??= make_HTML_OPENER()).exec(outsideCode);
  if (!html) return null;
  const end = html[1] ? `</${html[1]}>` : "-->";
  const isClosed = outsideCode.lastIndexOf(end) > outsideCode.lastIndexOf(html[0]);
  return isClosed ? null : (text) => text.toLowerCase().includes(end);
}
// src/github/waivers/reviewers.ts
var SUBMITTED, make_SUBMITTED = () => ["APPROVED", "CHANGES_REQUESTED", "COMMENTED"];
var MAY_WAIVE, make_MAY_WAIVE = () => ["admin", "write"];
var EDIT_HISTORY, make_EDIT_HISTORY = () => `query($id: ID!) { node(id: $id) { ... on PullRequestReview {
  lastEditedAt userContentEdits(first: 100) { totalCount nodes { editor { login } } } } } }`;
var Reviewers = class {
  #github;
  #pull;
  #allowAuthor;
  #access = /* @__PURE__ */ new Map();
  constructor(github, pull, allowAuthor) {
    this.#github = github;
    this.#pull = pull;
    this.#allowAuthor = allowAuthor;
  }
  /** The end of a sentence that says why the review cannot waive; null if it can. */
  async objectionTo(review) {
    const { state, user } = review;
    if (!(SUBMITTED ??= make_SUBMITTED()).includes(state)) return `the review is ${state === "DISMISSED" ? "dismissed" : "not submitted"}.`;
    if (user?.type !== "User") return "only a person can waive, not a bot or a deleted account.";
    if (!this.#allowAuthor && user.login.toLowerCase() === this.#pull.author.toLowerCase()) {
      return "the author of the pull request cannot waive, unless the config sets `waivers.allow_author`.";
    }
    try {
      if (!(MAY_WAIVE ??= make_MAY_WAIVE()).includes(await this.#accessOf(user.login))) return "waiving needs write access to the repository.";
      if (await this.#isOwnWords(review, user.login)) return null;
      return "someone else has edited the review, or GitHub does not show who has. Submit a new review.";
    } catch (error2) {
      if (error2 instanceof ApiError) return `it could not be verified. ${error2.message}`;
      throw error2;
    }
  }
  #accessOf(username) {
    const { api, repo } = this.#github;
    const access2 = this.#access.get(username) ?? attempt2("read the reviewer\u2019s access", "contents: read", async () => {
      const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repo, username });
      return data.permission;
    });
    this.#access.set(username, access2);
    return access2;
  }
  /** Every edit counts, not only the last: a reviewer who mends a typo has not vouched for a line that was slipped in. */
  async #isOwnWords(review, login) {
    const history = await attempt2(
      "read who edited the review",
      "pull-requests: read",
      () => ifSupported(this.#historyOf(review))
    );
    if (history === null) return true;
    const { node } = history;
    if (node?.lastEditedAt === null) return true;
    if (!node?.userContentEdits) return false;
    const { totalCount, nodes } = node.userContentEdits;
    return totalCount > 0 && nodes.filter((edit) => edit?.editor?.login === login).length === totalCount;
  }
  async #historyOf({ id: review_id, node_id }) {
    const { api, repo } = this.#github;
    const id = node_id ?? (await api.pulls.getReview({ ...repo, pull_number: this.#pull.number, review_id })).data.node_id;
    return { node: (await api.graphql(EDIT_HISTORY ??= make_EDIT_HISTORY(), { id })).node };
  }
};
// src/github/waivers/reviews.ts
var MOST_REFUSALS = 10;
async function readWaivers(github, { pull, ids, allowAuthor }) {
  const granted = /* @__PURE__ */ new Map();
  const refusals = /* @__PURE__ */ new Set();
  const reviewers = new Reviewers(github, pull, allowAuthor);
  const reviews = await listReviews(github, pull.number).catch((error2) => {
    if (!(error2 instanceof ApiError)) throw error2;
    refusals.add(`No waiver was applied. ${error2.message}`);
    return [];
  });
  for (const review of reviews.toReversed()) {
    const by = review.user?.login ?? "ghost";
    const refuse = (why) => refusals.add(`A waiver by ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(by)} was not applied: ${why}`);
    const { lines, problems } = waiverLinesOf(review.body ?? "");
    for (const problem of problems) refuse(`${problem}.`);
    const named = lines.flatMap((line) => line.ids.map((id) => ({ id, reason: line.reason })));
    const unknown = new Set(named.filter(({ id }) => !ids.has(id)).map(({ id }) => (0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(id)));
    if (unknown.size > 0) refuse(`no error or warning of this report has the id ${(0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).listed))([...unknown])}.`);
    const wanted = named.filter(({ id }) => ids.has(id) && !granted.has(id));
    if (wanted.length === 0) continue;
    const objection = await reviewers.objectionTo(review);
    if (objection) refuse(objection);
    else for (const { id, reason } of wanted) granted.set(id, { by, reason });
  }
  return { granted, diagnostics: diagnosticsOf([...refusals]) };
}
function listReviews({ api, repo }, number) {
  return attempt2(
    "read the pull request\u2019s reviews",
    "pull-requests: read",
    () => api.paginate(api.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 })
  );
}
function diagnosticsOf(refusals) {
  const messages = refusals.slice(0, MOST_REFUSALS);
  const hidden = refusals.length - messages.length;
  if (hidden > 0) messages.push(`Not applied either: ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).counted))(hidden, "older waiver")}.`);
  return messages.map((message) => ({ severity: "warning", file: null, message }));
}
// src/action/change.ts
// src/changes/listed-diff.ts
var OBJECT_ID, make_OBJECT_ID = () => /^[0-9a-f]{40,64}$/;
var PARENT, make_PARENT = () => /^parent (\w+)$/gm;
function listedDiff({ files: listed2, unlisted }, checkouts, heads) {
  const holder = checkouts.find((each) => isAt(each, heads)) ?? checkouts.find((each) => holds(each, listed2));
  const files = listed2.map(({ wholePatch, ...file }) => ({
    ...file,
    text: () => textAtHead(file, wholePatch, holder)
  }));
  return { files, unlisted, tree: holder ? (0, (import_changes_patch$treeOf ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).treeOf))(holder, files) : null, isPullRequest: true };
}
function isAt({ root, hasGit }, heads) {
  const commit = hasGit && (0, (import_changes_git$askGit ??= (import_changes_git ??= require("./chunks/changes-git.js")).askGit))(root, ["rev-parse", "--verify", "--quiet", "HEAD"]);
  if (!commit) return false;
  const [header = ""] = String((0, (import_changes_git$askGit ??= (import_changes_git ??= require("./chunks/changes-git.js")).askGit))(root, ["cat-file", "commit", "HEAD"])).split("\n\n", 1);
  const [, merged] = Array.from(header.matchAll(PARENT ??= make_PARENT()), ([, id]) => id);
  return heads.some((head) => head === commit.toString().trim() || head === merged);
}
function holds(checkout, files) {
  const { root, hasGit } = checkout;
  const kept = files.filter(({ change }) => change !== "removed");
  const isThere = (file) => hasGit && checkout.tracked.get(file.path) === file.blob || bytesAtHead(file, root) !== null;
  return kept.length > 0 && kept.every(isThere) && !(0, (import_changes_patch$pathsVacatedBy ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).pathsVacatedBy))(files).some((path) => (0, (import_input_files$statOf ??= (import_input_files ??= require("./chunks/input-files.js")).statOf))((0, (import_node_path5 ??= require("node:path")).join)(root, path))?.isFile());
}
function bytesAtHead({ path, blob, lines }, root) {
  const bytes = (0, (import_changes_patch$readInside ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).readInside))(root, path);
  if (blob !== null) return (0, (import_changes_patch$asBlob ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).asBlob))(bytes, blob);
  return bytes && (0, (import_changes_patch$agreesWithPatch ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).agreesWithPatch))(bytes.toString(), lines ?? []) ? bytes : null;
}
function textAtHead(file, wholePatch, holder) {
  if (file.change === "removed") return null;
  const patched = wholePatch === null ? null : (0, (import_changes_patch$textOfPatch ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).textOfPatch))(wholePatch);
  if (patched !== null || !holder) return patched;
  return (0, (import_changes_patch$textOf ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).textOf))(bytesAtHead(file, holder.root) ?? storedBlob(file.blob, holder));
}
function storedBlob(id, { root, hasGit }) {
  return hasGit && id !== null && (OBJECT_ID ??= make_OBJECT_ID()).test(id) ? (0, (import_changes_git$askGit ??= (import_changes_git ??= require("./chunks/changes-git.js")).askGit))(root, ["cat-file", "blob", id]) : null;
}
// src/changes/workspace.ts
var NEVER_TRACKED, make_NEVER_TRACKED = () => /* @__PURE__ */ new Set([".git", "node_modules"]);
function checkoutsIn(workspace) {
  const root = (import_node_fs3 ??= require("node:fs")).realpathSync.native(workspace);
  const folders = entriesIn(root).filter((entry) => entry.isDirectory());
  const inner = folders.flatMap(({ name }) => gitCheckout((0, (import_node_path6 ??= require("node:path")).join)(root, name)) ?? []);
  return [gitCheckout(root) ?? plainCheckout(root), ...inner];
}
function gitCheckout(root) {
  try {
    return (0, (import_node_fs3 ??= require("node:fs")).existsSync)((0, (import_node_path6 ??= require("node:path")).join)(root, ".git")) ? (0, (import_changes_patch$checkoutAt ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).checkoutAt))(root) : null;
  } catch (error2) {
    if (error2 instanceof (import_changes_git$GitError ??= (import_changes_git ??= require("./chunks/changes-git.js")).GitError)) return null;
    throw error2;
  }
}
function plainCheckout(root) {
  return {
    root,
    isSparse: (0, (import_node_fs3 ??= require("node:fs")).existsSync)((0, (import_node_path6 ??= require("node:path")).join)(root, ".git/info/sparse-checkout")),
    hasGit: false,
    get tracked() {
      return new Map(filesUnder(root, "").map((path) => [path, null]));
    }
  };
}
function filesUnder(root, prefix) {
  return entriesIn((0, (import_node_path6 ??= require("node:path")).join)(root, prefix)).filter(({ name }) => !(NEVER_TRACKED ??= make_NEVER_TRACKED()).has(name)).flatMap((entry) => entry.isDirectory() ? filesUnder(root, `${prefix}${entry.name}/`) : prefix + entry.name);
}
function entriesIn(folder) {
  try {
    return (0, (import_node_fs3 ??= require("node:fs")).readdirSync)(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
// src/github/commit-source.ts
// src/github/trees.ts
var GLOB_SIGN, make_GLOB_SIGN = () => /[*?[{(]/;
var MAX_SUBFOLDERS = 50;
var Trees = class {
  #github;
  #listings = /* @__PURE__ */ new Map();
  constructor(github) {
    this.#github = github;
  }
  /** The files that a path, folder or glob names. A folder that the glob matches stands for all that is in it. */
  async find(commit, glob) {
    const rest = glob === "." ? [] : glob.split("/");
    let start = { path: "", type: "tree", mode: "040000", sha: commit };
    const top = await this.#children(start);
    if (top.some(({ path }) => path.includes("/"))) return findAmong(top, rest);
    while (rest.length > 0 && start.type === "tree") {
      const name = rest[0];
      const child = (await this.#children(start)).find(({ path }) => (import_node_path8 ??= require("node:path")).posix.basename(path) === name);
      if (!child) break;
      start = child;
      rest.shift();
    }
    if (start.type !== "tree") return start.type === "blob" && rest.length === 0 ? [start] : [];
    if (rest[0] !== void 0 && !(GLOB_SIGN ??= make_GLOB_SIGN()).test(rest[0])) return [];
    const { takes, mayHold } = globBelow(start.path, rest);
    return (await this.#below(start, mayHold)).filter(takes);
  }
  /** GitHub cuts a listing off at 100,000 entries, and then the subfolders that matter are listed one by one. */
  async #below(folder, mayHold) {
    const { tree, truncated } = await this.#list(folder, true);
    if (!truncated) return tree;
    const children = await this.#children(folder);
    const subfolders = children.filter(({ type, path }) => type === "tree" && mayHold(path));
    if (subfolders.length > MAX_SUBFOLDERS) throw tooLarge(folder);
    const found = [children];
    for (const subfolder of subfolders) found.push(await this.#below(subfolder, mayHold));
    return found.flat();
  }
  async #children(folder) {
    const { tree, truncated } = await this.#list(folder, false);
    if (truncated) throw tooLarge(folder);
    return tree;
  }
  async #list({ path, sha }, deep) {
    const { api, repo } = this.#github;
    const key = `${path} ${sha} ${deep}`;
    const listing = this.#listings.get(key) ?? attempt2(`list the files in \`${path || "."}\``, "contents: read", async () => {
      const { data } = await api.git.getTree({ ...repo, tree_sha: sha, ...deep && { recursive: "true" } });
      const tree = data.tree.map((entry) => ({ ...entry, path: (import_node_path8 ??= require("node:path")).posix.join(path, entry.path) }));
      return { tree, truncated: data.truncated };
    });
    this.#listings.set(key, listing);
    return listing;
  }
};
function findAmong(entries, parts, folder = "") {
  const [name, ...rest] = parts;
  if (name !== void 0) {
    const next = (import_node_path8 ??= require("node:path")).posix.join(folder, name);
    const inside = entries.filter(({ path }) => path.startsWith(`${next}/`));
    if (inside.length > 0) return findAmong(inside, rest, next);
    const file = entries.find(({ path, type }) => path === next && type === "blob");
    if (file) return rest.length === 0 ? [file] : [];
  }
  return entries.filter(globBelow(folder, parts).takes);
}
function globBelow(start, parts) {
  const pattern = new (import_minimatch$$ ??= (import_minimatch ??= require("./chunks/minimatch.js")).$)(parts.join("/") || "**", { dot: true, nonegate: true, nocomment: true });
  const inner = (path) => (import_node_path8 ??= require("node:path")).posix.relative(`/${start}`, `/${path}`);
  const isWanted = (path) => path !== "." && (pattern.match(path) || isWanted((import_node_path8 ??= require("node:path")).posix.dirname(path)));
  return {
    takes: ({ type, path }) => type === "blob" && isWanted(inner(path)),
    mayHold: (folder) => isWanted(inner(folder)) || pattern.match(inner(folder), true)
  };
}
function tooLarge({ path }) {
  return new ApiError(`GitHub cannot list all the files in \`${path || "."}\`. Start the glob in a smaller folder.`);
}
// src/github/commit-source.ts
var LINK_MODE = "120000";
function commitSources(github) {
  const trees = new Trees(github);
  const texts = /* @__PURE__ */ new Map();
  return (sha) => {
    const listed2 = /* @__PURE__ */ new Map();
    return {
      async read(file) {
        const path = insideRepository(file);
        const entry = listed2.get(path);
        const key = entry?.sha && entry.mode !== LINK_MODE ? entry.sha : `${sha} ${path}`;
        const text = texts.get(key) ?? readFile2(github, sha, path, entry !== void 0);
        texts.set(key, text);
        return text;
      },
      async find(glob) {
        const entries = await trees.find(sha, insideRepository(glob));
        for (const entry of entries) listed2.set(entry.path, entry);
        return entries.map(({ path }) => path).sort();
      }
    };
  };
}
function insideRepository(path) {
  const plain = (import_node_path7 ??= require("node:path")).posix.normalize(path.replaceAll("\\", "/"));
  if (/^(?:\/|[a-z]:\/|\.\.(?:\/|$))/i.test(plain)) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`\`${path}\` is outside the repository. Give a path from the repository\u2019s root.`);
  }
  return plain.replace(/\/$/, "");
}
async function readFile2({ api, repo }, ref, path, mustExist) {
  const reply = await attempt2(
    `read \`${path}\` at ${ref.slice(0, 7)}`,
    "contents: read",
    () => api.repos.getContent({ ...repo, path, ref }).catch((error2) => {
      if (isNotFound(error2) && !mustExist) return null;
      throw error2;
    })
  );
  if (reply === null) return null;
  const { data } = reply;
  const where = { file: path };
  if (Array.isArray(data) || data.type !== "file")
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)("This is not a file. Name the file itself.", where);
  if (data.encoding !== "base64") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)("This is over 1 MB. Split it into smaller files.", where);
  return new TextDecoder().decode(Buffer.from(data.content, "base64"));
}
// src/github/pull-files.ts
var PULL_CAP = 3e3;
var COMPARISON_CAP = 300;
var CHANGES, make_CHANGES = () => ({
  added: "added",
  copied: "added",
  removed: "removed",
  renamed: "renamed"
});
var answers = /* @__PURE__ */ new WeakMap();
function filesOf({ api, repo }, pull) {
  const answer = answers.get(pull) ?? attempt2(
    "list the pull request\u2019s files",
    "pull-requests: read",
    () => ifSupported(api.paginate(api.pulls.listFiles, { ...repo, pull_number: pull.number, per_page: 100 }))
  );
  answers.set(pull, answer);
  return answer;
}
async function pathsChangedBy(github, pull) {
  const files = await filesOf(github, pull);
  return (files ?? []).flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename]);
}
async function listChange(github, pull, headSha) {
  const files = await filesOf(github, pull);
  if (!files) throw new ApiError("Could not list the pull request\u2019s files. The server has no such API.");
  if ((headListedIn(files) ?? headSha) !== headSha) return listCommit(github, pull, headSha);
  const total = files.length < PULL_CAP ? files.length : await countFiles(github, pull);
  return { files: files.map(listedFile), unlisted: Math.max(0, total - files.length) };
}
function headListedIn(files) {
  return files.find(({ status }) => status !== "removed")?.contents_url?.match(/\?ref=([0-9a-f]{40,})$/)?.[1];
}
async function countFiles({ api, repo }, { number }) {
  const { data } = await attempt2(
    "count the pull request\u2019s files",
    "pull-requests: read",
    () => api.pulls.get({ ...repo, pull_number: number })
  );
  return data.changed_files;
}
async function listCommit({ api, repo }, { baseBranch }, sha) {
  const task = `list the files of ${sha.slice(0, 7)}, which is no longer the pull request\u2019s head`;
  const { data } = await attempt2(
    task,
    "contents: read",
    () => api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${baseBranch}...${sha}`, per_page: 1 })
  );
  if (data.files && data.files.length < COMPARISON_CAP) return { files: data.files.map(listedFile), unlisted: 0 };
  throw new ApiError(`Could not ${task}. GitHub does not list them all. Judge the newest commit.`);
}
function listedFile(file) {
  const change = (CHANGES ??= make_CHANGES())[file.status] ?? "modified";
  const blob = change !== "removed" && file.sha || null;
  const isEmpty = change === "added" && blob !== null && (0, (import_changes_patch$hasId ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).hasId))(Buffer.alloc(0), blob);
  const isOnlyMoved = change === "renamed" && file.changes === 0;
  const patch = file.patch ?? (isEmpty || isOnlyMoved ? "" : null);
  return {
    path: file.filename,
    change,
    previousPath: change === "renamed" ? file.previous_filename ?? null : null,
    blob,
    lines: patch === null ? null : (0, (import_changes_patch$linesOfPatch ??= (import_changes_patch ??= require("./chunks/changes-patch.js")).linesOfPatch))(patch),
    // A copy's patch is against its original.
    wholePatch: file.status === "added" ? patch : null
  };
}
// src/action/change.ts
async function readChange(run, job) {
  const { pull, headSha, queued } = run.target;
  if (!pull) return null;
  const ownHead = queued ? pull.headSha : headSha;
  const checkouts = checkoutsIn(job.workspace);
  const [top, ...inner] = checkouts;
  const committed = [top.hasGit ? top : await recordsOnBase(run, top.root, job.transcripts, pull.baseBranch), ...inner];
  try {
    const diff = listedDiff(await listChange(run.github, pull, ownHead), checkouts, [headSha, ownHead]);
    return { diff, records: new (import_changes_record_patch$CommittedRecords ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).CommittedRecords)(diff, committed), diagnostics: (0, []) };
  } catch (error2) {
    if (!(error2 instanceof ApiError)) throw error2;
    return { records: new (import_changes_record_patch$CommittedRecords ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).CommittedRecords)(null, committed), diagnostics: (0, [unjudged(error2, job.config)]) };
  }
}
function withNotesOn({ records, diagnostics }, transcripts) {
  return (0, (import_changes_record_patch$withLastWord ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).withLastWord))(
    records.noting(transcripts),
    (isEmpty) => isEmpty && (0, (import_engine_missing$isOnlyAbsent ??= (import_engine_missing ??= require("./chunks/engine-missing.js")).isOnlyAbsent))(transcripts.diagnostics) ? [] : diagnostics
  );
}
function unjudged(error2, config) {
  if (error2 instanceof OutageError) return { severity: "error", file: null, message: error2.message };
  return gatesOnFiles(config) ? { severity: "error", file: null, message: `${error2.message} The config\u2019s \`verification\` needs them.` } : { severity: "warning", file: null, message: `${error2.message} The changed files were not judged.` };
}
function gatesOnFiles({ ruleLayers, cases }) {
  const { enabled, options, levels } = (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./chunks/config-rule-settings.js")).settingsOf))((import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./chunks/facts-calls-code-changes.js")).verification), ruleLayers);
  const usual = (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./chunks/config-rule-settings.js")).settingsOf))((import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./chunks/facts-calls-code-changes.js")).verification), []);
  const isStricter = Object.entries(levels).some(([kind, level]) => level === "error" && usual.levels[kind] !== level);
  const requires = [...Object.values(options), ...cases.map(({ requiredFiles }) => requiredFiles)].flat().length > 0;
  return enabled && (isStricter || requires);
}
async function recordsOnBase({ github }, root, inputs, baseBranch) {
  const records = inputs.flatMap((input) => (0, (import_input_files$findFiles ??= (import_input_files ??= require("./chunks/input-files.js")).findFiles))(input, root)).map((path) => (import_node_fs2 ??= require("node:fs")).realpathSync.native(path)).filter((path) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./chunks/input-files.js")).isInside))(path, root) && (0, (import_transcripts_sessions$isRecordFile ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).isRecordFile))((0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).sourceFile))(path, root)));
  const folders = new Set(records.map((path) => (import_node_path4 ??= require("node:path")).posix.dirname((0, (import_input_files$displayPath ??= (import_input_files ??= require("./chunks/input-files.js")).displayPath))(path, root))));
  const tracked = /* @__PURE__ */ new Map();
  if (folders.size > 0) {
    const base = commitSources(github)(await tipOf(github, baseBranch));
    for (const folder of folders) for (const path of await base.find(folder)) tracked.set(path, null);
  }
  return { root, tracked };
}
// src/action/base-config.ts
// src/action/config-copy.ts
async function inspectCopy(source, candidates) {
  const path = await firstPresent(source, candidates);
  const copy = { source, path, paths: /* @__PURE__ */ new Set(), problems: (0, []) };
  if (path === null) return copy;
  copy.paths.add(path);
  const outages = [];
  const noteOutage = (error2) => {
    if (error2 instanceof ApiError) outages.push(error2);
    throw error2;
  };
  const watched = {
    async read(file) {
      const text = await source.read(file).catch(noteOutage);
      copy.paths.add(file);
      return text;
    },
    find: (glob) => source.find(glob).catch(noteOutage)
  };
  try {
    await (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./chunks/config-load.js")).loadConfig))({ source: watched, path });
  } catch (error2) {
    if (!(error2 instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError))) throw error2;
    copy.problems = error2.diagnostics;
  }
  if (outages.length > 0) throw outages[0];
  return copy;
}
async function firstPresent(source, candidates) {
  for (const path of candidates) {
    if (await source.read(path) !== null) return path;
  }
  return null;
}
async function differing(paths, one, other) {
  const found = [];
  for (const path of paths) {
    if (await one.read(path) !== await other.read(path)) found.push(path);
  }
  return found;
}
// src/action/base-config.ts
async function chooseBaseConfig(run, wanted) {
  const copies = await readCopies(run, wanted.paths);
  const { base, own, change } = copies;
  const usable = base.path !== null && base.problems.length === 0;
  const file = base.path ?? own?.path ?? wanted.paths[0];
  const note = usable ? noteOnChange(copies) : noteOnPreset(copies, wanted);
  return {
    source: base.source,
    path: usable ? base.path : null,
    diagnostics: (0, [...note ? [(0, { ...note, file })] : [], ...placed(`in ${change}`, own?.problems ?? [])])
  };
}
function noteOnChange({ own, branch, change }) {
  if (!own) return null;
  const how = own.path ? `The config in ${change} differs from the one on ${branch}` : `Deleted in ${change}`;
  return {
    severity: "warning",
    message: `${how}. The base branch\u2019s config judged; the change applies once it is merged.`
  };
}
function noteOnPreset({ base, own, branch, change }, { paths, named, preset }) {
  const outcome = `so the \`${preset}\` preset judged.`;
  if (base.path) {
    if (!own) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(placed(`on ${branch}`, base.problems));
    if (own.problems.length > 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(placed(`in ${change}`, own.problems));
    return { severity: "warning", message: `Broken on ${branch} and repaired in ${change}, ${outcome}` };
  }
  const message = `Not on ${branch}, ${outcome}`;
  if (own?.path) return { severity: "warning", message: `${message} The copy in ${change} applies once it is merged.` };
  if (!named) return { severity: "info", message };
  const fix = "Correct the input `config`, or set `config-source: workspace` for a file that is not committed.";
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`No such file on ${branch} or in ${change}. ${fix}`, { file: paths[0] });
}
async function readCopies(run, paths) {
  const { baseBranch, pull } = run.target;
  if (baseBranch === void 0) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)("The event names no branch to read the config from. Set `config-source: workspace`.");
  }
  const baseSha = await tipOf(run.github, baseBranch);
  const sourceAt = commitSources(run.github);
  const base = await inspectCopy(sourceAt(baseSha), paths);
  return {
    base,
    own: await changedCopy(run, { base, baseSha, paths, sourceAt }),
    branch: `\`${baseBranch}\``,
    change: pull === null ? "this commit" : "this pull request"
  };
}
async function changedCopy(run, { base, baseSha, paths, sourceAt }) {
  const { github, target } = run;
  if (target.headSha === baseSha) return null;
  const own = await inspectCopy(sourceAt(target.headSha), paths);
  const unlike = await differing(/* @__PURE__ */ new Set([...base.paths, ...own.paths]), base.source, own.source);
  if (unlike.length === 0) return null;
  const start = await mergeBaseOf(github, baseSha, target.headSha);
  if (start === "unrelated") return null;
  if (start === "unknown") return await seemsToChange(run, unlike, base) ? own : null;
  if (start.sha === baseSha) return own;
  return (await differing(unlike, sourceAt(start.sha), own.source)).length > 0 ? own : null;
}
async function seemsToChange({ github, target }, paths, base) {
  const changed = target.pull ? await pathsChangedBy(github, target.pull) : [];
  if (changed.length === 0) return base.problems.length === 0;
  return paths.some((path) => changed.includes((import_node_path9 ??= require("node:path")).posix.normalize(path)));
}
function placed(place, problems) {
  return problems.map((problem) => ({ ...problem, message: `${problem.message} (This is the copy ${place}.)` }));
}
// src/action/choose-config.ts
async function chooseConfig(inputs, run, workspace) {
  if (run.lookupFailure) throw run.lookupFailure;
  const { preset, passThreshold, testCases } = inputs;
  const { defaultBranch } = run.target;
  const checkout = (0, (import_config_load$folderSource ??= (import_config_load ??= require("./chunks/config-load.js")).folderSource))(workspace);
  const wanted = {
    paths: inputs.config === null ? [...(import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./chunks/config-default-paths.js")).DEFAULT_CONFIG_PATHS)] : [inputs.config],
    named: inputs.config !== null,
    preset: preset ?? "recommended"
  };
  const { source, path, diagnostics } = inputs.configSource === "base" ? await chooseBaseConfig(run, wanted) : await chooseCheckoutConfig(checkout, wanted);
  const config = await (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./chunks/config-load.js")).loadConfig))({
    source,
    path,
    overrides: (0, { preset, passThreshold, defaultBranch }),
    cases: (0, { source: checkout, globs: testCases })
  });
  return { config, diagnostics };
}
async function chooseCheckoutConfig(source, { paths, named, preset }) {
  const path = named ? paths[0] : await firstPresent(source, paths);
  if (path !== null) return { source, path, diagnostics: (0, []) };
  const message = `Not in the checkout, so the \`${preset}\` preset judged.`;
  return { source, path: null, diagnostics: (0, [(0, { severity: "info", file: paths[0], message })]) };
}
// src/action/collect.ts
// src/github/artifacts/limits.ts
var MAX_LISTED = 5e3;
var MAX_ARTIFACTS = 100;
var MAX_DOWNLOAD_BYTES, make_MAX_DOWNLOAD_BYTES = () => (import_input_limits$MAX_FILE_BYTES ??= (import_input_limits ??= require("./chunks/input-limits.js")).MAX_FILE_BYTES);
var MAX_ENTRIES = 1e4;
var MAX_UNPACKED_BYTES, make_MAX_UNPACKED_BYTES = () => 2 * 1024 ** 3;
// src/github/artifacts/list.ts
var OF_REPOSITORY = "list the artifacts of this repository";
function listOfRun({ api, repo }, runId) {
  const query = { ...repo, run_id: runId, per_page: 100 };
  return attempt2(
    `list the artifacts of run ${runId}`,
    "actions: read",
    () => readPages(api.paginate.iterator(api.actions.listWorkflowRunArtifacts, query))
  );
}
function listOfRepository({ api, repo }, filter = {}) {
  const query = { ...repo, ...filter, per_page: 100 };
  return attempt2(
    OF_REPOSITORY,
    "actions: read",
    () => readPages(api.paginate.iterator(api.actions.listArtifactsForRepo, query))
  );
}
async function listNewest({ api, repo }) {
  const { data } = await attempt2(OF_REPOSITORY, "actions: read", () => api.actions.listArtifactsForRepo(repo));
  return data.artifacts;
}
async function readPages(pages) {
  const uploads = [];
  for await (const { data } of pages) {
    uploads.push(...data);
    if (Math.max(data.total_count ?? 0, uploads.length) > MAX_LISTED) {
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(
        `There are more than the limit of ${MAX_LISTED}. Give \`artifacts\` exact names, not globs.`
      );
    }
  }
  return uploads;
}
function describeUpload({ name, workflow_run: run }) {
  return `artifact "${name}"${run?.id === void 0 ? "" : ` of run ${run.id}`}`;
}
// src/github/artifacts/choose.ts
var GLOB_SIGN2, make_GLOB_SIGN2 = () => /[*?[{]|[@+!]\(/;
var MAX_NAMES_SHOWN = 20;
async function chooseUploads(github, target, wanted) {
  const { listed: listed2, isWhole } = await listCandidates(github, target, wanted);
  const chosen = /* @__PURE__ */ new Map();
  const missing = [];
  for (const name of new Set(wanted.names)) {
    const glob = (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./chunks/input-pattern.js")).globPattern))([name]);
    const matches = listed2.filter((upload) => upload.name === name || glob.test(upload.name)).filter((upload) => wanted.from === "run" || mayBeTaken(upload, name, target));
    for (const upload of matches) chosen.set(upload.id, upload);
    if (matches.length === 0) missing.push(name);
  }
  if (chosen.size > MAX_ARTIFACTS) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(
      `The input \`artifacts\` matches ${chosen.size} artifacts, and the limit is ${MAX_ARTIFACTS}. Use narrower names.`
    );
  }
  const uploads = [...chosen.values()].sort((a, b) => a.id - b.id);
  const expired = uploads.filter((upload) => upload.expired);
  const newest = isWhole || missing.length === 0 ? [] : await listNewest(github).catch(() => []);
  const existing = describeExisting([...listed2, ...newest].filter((one) => wanted.from === "run" || isOwn(one)));
  const diagnostics = [
    ...missing.map((name) => missingError(name, wanted.from === "run" ? target.runId : null, existing)),
    ...expired.map((upload) => expiredError(upload, existing))
  ];
  return { uploads: uploads.filter((upload) => !upload.expired), diagnostics };
}
async function listCandidates(github, { runId }, { names, from }) {
  if (from === "run") return { listed: await listOfRun(github, runId), isWhole: true };
  if (names.some((name) => (GLOB_SIGN2 ??= make_GLOB_SIGN2()).test(name))) return { listed: await listOfRepository(github), isWhole: true };
  const lists = [];
  for (const name of new Set(names)) lists.push(await listOfRepository(github, { name }));
  return { listed: lists.flat(), isWhole: false };
}
function mayBeTaken(upload, wantedName, target) {
  return isOwn(upload) && (upload.name === wantedName || !isOfOtherWork(upload, target));
}
function isOwn({ workflow_run: run }) {
  return run?.head_repository_id !== void 0 && run.head_repository_id === run.repository_id;
}
function isOfOtherWork({ workflow_run: run }, { pull, runId, baseBranch, defaultBranch }) {
  if (!pull || !run?.head_branch || run.id === runId) return false;
  return ![pull.headBranch, baseBranch, defaultBranch].includes(run.head_branch);
}
function describeExisting(uploads) {
  const names = [...new Set(uploads.filter(({ expired }) => !expired).map(({ name }) => `"${name}"`))];
  if (names.length === 0) return "";
  const more = names.length > MAX_NAMES_SHOWN ? " and more" : "";
  return ` These exist: ${names.slice(0, MAX_NAMES_SHOWN).join(", ")}${more}.`;
}
function missingError(name, runId, existing) {
  const where = runId === null ? "this repository\u2019s own runs" : `run ${runId}`;
  const leftOut = runId === null ? " A fork\u2019s are never taken, nor does a glob take another branch\u2019s." : "";
  const message = `No artifact of ${where} matches "${name}".${existing}${leftOut} Check the name, and that the upload ran first.`;
  return { severity: "error", file: null, message, absent: true };
}
function expiredError(upload, existing) {
  const message = `The ${describeUpload(upload)} has expired, so what it held cannot be judged.${existing} Upload with a longer \`retention-days\`. To go on without it, delete that run.`;
  return { severity: "error", file: null, message };
}
// src/github/artifacts/save.ts
// src/github/artifacts/download.ts
function download(github, upload) {
  return attempt2(`download the ${describeUpload(upload)}`, "actions: read", async () => {
    checkSize(upload.size_in_bytes);
    const bytes = await github.retry(() => fetchBytes(github, upload));
    checkDigest(bytes, upload);
    return bytes;
  });
}
async function fetchBytes({ api, repo }, { id }) {
  const { data } = await api.actions.downloadArtifact({
    ...repo,
    artifact_id: id,
    archive_format: "zip",
    // Octokit would parse a file that was uploaded unzipped, and would read a body of any length.
    request: (0, { parseSuccessResponseBody: false })
  });
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of data) {
      size += chunk.length;
      if (size > (MAX_DOWNLOAD_BYTES ??= make_MAX_DOWNLOAD_BYTES())) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new CutShortError("the download was cut short", { cause });
  }
  checkSize(size);
  return Buffer.concat(chunks);
}
function checkSize(size) {
  if (size <= (MAX_DOWNLOAD_BYTES ??= make_MAX_DOWNLOAD_BYTES())) return;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(
    `It is ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./chunks/input-limits.js")).megabytes))(size)}, and the limit is ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./chunks/input-limits.js")).megabytes))(MAX_DOWNLOAD_BYTES ??= make_MAX_DOWNLOAD_BYTES())}. Upload only what is to be judged.`
  );
}
function checkDigest(bytes, { digest }) {
  if (!digest || digest.toLowerCase() === `sha256:${(0, (import_node_crypto ??= require("node:crypto")).createHash)("sha256").update(bytes).digest("hex")}`) return;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)("What arrived does not match the digest that GitHub recorded. Run the job again.");
}
// src/github/artifacts/unpack.ts
var ZIP_SIGNATURES, make_ZIP_SIGNATURES = () => ["504b0304", "504b0506"];
async function unpack(bytes, folder, room) {
  (0, (import_node_fs5 ??= require("node:fs")).mkdirSync)(folder);
  if ((ZIP_SIGNATURES ??= make_ZIP_SIGNATURES()).includes(bytes.toString("hex", 0, 4))) return unzip(bytes, folder, room);
  const path = (0, (import_node_path12 ??= require("node:path")).join)(folder, (0, (import_node_path12 ??= require("node:path")).basename)(folder));
  take(room, bytes.length);
  (0, (import_node_fs5 ??= require("node:fs")).writeFileSync)(path, bytes);
  return [path];
}
async function unzip(bytes, folder, room) {
  const { default: yauzl } = await Promise.resolve().then(() => __toESM(require("./chunks/yauzl.js")));
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ENTRIES) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`It has ${zip.entryCount} entries, and the limit is ${MAX_ENTRIES}.`);
  }
  const entries = [];
  for await (const entry of zip.eachEntry()) if (isFile(entry)) entries.push(entry);
  const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  take(room, size);
  const paths = [];
  for (const entry of entries) {
    const path = (0, (import_node_path12 ??= require("node:path")).join)(folder, entry.fileName);
    (0, (import_node_fs5 ??= require("node:fs")).mkdirSync)((0, (import_node_path12 ??= require("node:path")).dirname)(path), { recursive: true });
    await (0, (import_promises3 ??= require("node:stream/promises")).pipeline)(await zip.openReadStreamPromise(entry), (0, (import_node_fs5 ??= require("node:fs")).createWriteStream)(path, { flags: "wx" }));
    paths.push(path);
  }
  return paths.sort();
}
function isFile({ fileName, externalFileAttributes }) {
  const unixMode = externalFileAttributes >>> 16;
  return !fileName.endsWith("/") && (unixMode & (import_node_fs5 ??= require("node:fs")).constants.S_IFMT) !== (import_node_fs5 ??= require("node:fs")).constants.S_IFLNK;
}
function take(room, size) {
  if (size > room.bytes) {
    const limit = (0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./chunks/input-limits.js")).megabytes))(MAX_UNPACKED_BYTES ??= make_MAX_UNPACKED_BYTES());
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`It unpacks to ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./chunks/input-limits.js")).megabytes))(size)}, and the limit for all artifacts together is ${limit}.`);
  }
  room.bytes -= size;
}
// src/github/artifacts/save.ts
var UNSAFE_IN_NAME, make_UNSAFE_IN_NAME = () => /[\\/:*?"<>|\p{Cc}]|[. ]$/gu;
async function saveUploads(github, uploads, root, diagnostics) {
  const saved = [];
  const taken = /* @__PURE__ */ new Set();
  const room = { bytes: MAX_UNPACKED_BYTES ??= make_MAX_UNPACKED_BYTES() };
  for (const upload of uploads) {
    const folder = (0, (import_node_path11 ??= require("node:path")).join)(root, freeName(upload.name, taken));
    try {
      const bytes = await download(github, upload);
      saved.push({ upload, paths: await unpack(bytes, folder, room) });
    } catch (error2) {
      const message = error2 instanceof ApiError ? error2.message : notUnpacked(upload, error2, root);
      diagnostics.push({ severity: "error", file: null, message });
    }
  }
  return saved;
}
function freeName(name, taken) {
  const safe = name.replace(UNSAFE_IN_NAME ??= make_UNSAFE_IN_NAME(), "_");
  let free = safe;
  for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${safe} (${count})`;
  taken.add(free.toLowerCase());
  return free;
}
function notUnpacked(upload, error2, root) {
  const said = (error2 instanceof Error ? error2.message : String(error2)).replaceAll(root + (import_node_path11 ??= require("node:path")).sep, "");
  const cause = error2 instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError) ? said : `It is damaged or unsafe (${said.slice(0, 200)}).`;
  return `Could not unpack the ${describeUpload(upload)}. ${cause} Upload only what is to be judged, with actions/upload-artifact.`;
}
// src/action/job-start.ts
var RUNNER_FOLDERS, make_RUNNER_FOLDERS = () => ["_github_workflow", "_runner_file_commands"];
function jobStart(runnerTemp) {
  if (!runnerTemp) return null;
  const times = (RUNNER_FOLDERS ??= make_RUNNER_FOLDERS()).flatMap((name) => (0, (import_input_files$statOf ??= (import_input_files ??= require("./chunks/input-files.js")).statOf))((0, (import_node_path13 ??= require("node:path")).join)(runnerTemp, name)) ?? []).flatMap(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs]).filter((time) => time > 0);
  return times.length > 0 ? Math.floor(Math.min(...times)) : null;
}
// src/action/sort-files.ts
function sortFiles(saved, root, diagnostics) {
  const sorted = { transcripts: (0, []), validation: (0, []) };
  const catalogue = new (import_transcripts_sessions$Catalogue ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).Catalogue)((import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).READERS));
  const hosts = (0, (import_transcripts_transcripts_2$hostsOf ??= (import_transcripts_transcripts_2 ??= require("./chunks/transcripts-transcripts-2.js")).hostsOf))((import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).READERS));
  const accountedFor = () => sorted.transcripts.length + sorted.validation.length + diagnostics.length;
  function sort(file) {
    const kind = catalogue.add(file);
    if (kind === "transcript") sorted.transcripts.push(file);
    else if (kind === "audit_log" || (0, (import_changes_record_patch$isArtifact ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).isArtifact))(file.path, file.name) && !(0, (import_transcripts_transcripts_2$isSideFile ??= (import_transcripts_transcripts_2 ??= require("./chunks/transcripts-transcripts-2.js")).isSideFile))(file))
      sorted.validation.push(file.path);
    else if (kind !== "other") throw (0, (import_transcripts_sessions$unusable ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).unusable))(file, kind, hosts);
  }
  for (const { upload, paths } of saved) {
    const before = accountedFor();
    for (const path of paths) (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).attempt))(diagnostics, () => sort((0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).sourceFile))(path, root)));
    if (accountedFor() > before) continue;
    const message = `The ${describeUpload(upload)} holds no transcript in a known form (${hosts}) and no validation artifact. Check the upload\u2019s \`path\` and \`include-hidden-files\`, or leave it out of \`artifacts\`.`;
    diagnostics.push({ severity: "error", file: null, message });
  }
  return sorted;
}
// src/action/collect.ts
var ONLY_VALIDATION = "The artifacts hold validation artifacts but no transcript. Name the agent\u2019s too, in `artifacts` or `transcripts`.";
async function collect(inputs, run, workspace, passOver) {
  const local = await (0, (import_changes_record_patch$openArtifacts ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).openArtifacts))(inputs.validation, workspace);
  if (inputs.artifacts.length === 0)
    return { transcripts: onRunner(inputs, workspace, passOver), artifacts: local, dispose() {
    } };
  const root = (0, (import_node_fs4 ??= require("node:fs")).mkdtempSync)((0, (import_node_path10 ??= require("node:path")).resolve)(process.env.RUNNER_TEMP || (0, (import_node_os ??= require("node:os")).tmpdir)(), "agent-governance-artifacts-"));
  const dispose = () => (0, (import_node_fs4 ??= require("node:fs")).rmSync)(root, { recursive: true, force: true });
  try {
    const { files, validation, diagnostics } = await fromArtifacts(inputs, run, root);
    const artifacts = {
      artifacts: (0, [...local.artifacts, ...validation.artifacts]),
      plans: local.plans,
      logs: [local.logs ?? [], validation.logs ?? []].flat(),
      diagnostics: (0, [...local.diagnostics, ...validation.diagnostics])
    };
    const transcripts = (0, (import_transcripts_transcripts_2$readTranscripts ??= (import_transcripts_transcripts_2 ??= require("./chunks/transcripts-transcripts-2.js")).readTranscripts))({ inputs: inputs.transcripts, cwd: workspace, files, diagnostics, passOver });
    return { transcripts, artifacts, dispose };
  } catch (error2) {
    dispose();
    throw error2;
  }
}
function onRunner({ transcripts }, workspace, passOver) {
  if (transcripts.length > 0) return (0, (import_transcripts_transcripts_2$openTranscripts ??= (import_transcripts_transcripts_2 ??= require("./chunks/transcripts-transcripts-2.js")).openTranscripts))(transcripts, workspace, (import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).READERS), passOver);
  return (0, (import_transcripts_discover$discoverTranscripts ??= (import_transcripts_discover ??= require("./chunks/transcripts-discover.js")).discoverTranscripts))({ workspace, env: process.env, since: jobStart(process.env.RUNNER_TEMP) });
}
async function fromArtifacts(inputs, { github, target }, root) {
  const wanted = { names: inputs.artifacts, from: inputs.artifactsFrom };
  const { uploads, diagnostics } = await chooseUploads(github, target, wanted);
  const saved = await saveUploads(github, uploads, root, diagnostics);
  const { transcripts: files, validation } = sortFiles(saved, root, diagnostics);
  if (files.length === 0 && inputs.transcripts.length === 0 && diagnostics.length === 0) {
    diagnostics.push({ severity: "error", file: null, message: ONLY_VALIDATION, absent: true });
  }
  return { files, validation: await (0, (import_changes_record_patch$openArtifacts ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).openArtifacts))(validation, root), diagnostics };
}
// src/github/agent-signals.ts
function branchSignal(branch, { branches }) {
  return (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./chunks/input-pattern.js")).globPattern))(branches, { ignoreCase: true }).test(branch) ? `the branch ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(branch)}` : null;
}
async function pullSignal(github, pull, signals) {
  const label = pull.labels.find((name) => isAmong(name, signals.labels));
  if (label) return `the label ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(label)}`;
  if (isAmong(pull.author, signals.authors)) return `the author ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(pull.author)}`;
  return branchSignal(pull.headBranch, signals) ?? trailerSignal(github, pull, signals);
}
async function trailerSignal({ api, repo }, pull, { trailers }) {
  if (trailers.length === 0) return null;
  const commits = await attempt2(
    "read the pull request\u2019s commits",
    "pull-requests: read",
    () => api.paginate(api.pulls.listCommits, { ...repo, pull_number: pull.number, per_page: 100 })
  );
  for (const { sha, commit } of commits) {
    const lines = commit.message.toLowerCase().split("\n");
    const trailer = trailers.find((each) => lines.some(trailerTest(each)));
    if (trailer) return `the trailer ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(trailer)} of commit ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))(sha.slice(0, 7))}`;
  }
  return null;
}
function trailerTest(trailer) {
  const [key = "", ...value] = trailer.toLowerCase().split(":");
  const [opening, text] = [`${key.trim()}:`, value.join(":").trim()];
  return (line) => line.trimStart().startsWith(opening) && line.trimStart().includes(text, opening.length);
}
function isAmong(name, names) {
  return names.some((each) => each.toLowerCase() === name.toLowerCase());
}
// src/action/on-missing.ts
async function absenceOf(inputs, run, signals, foundOldRecords = false) {
  const { pull, headSha, branch = "" } = run.target;
  const absence = (required, reason) => ({
    required,
    reason: `No transcript was found${reason}.`,
    scope: pull ? scopeOf(pull) : headSha
  });
  if (inputs.onMissing === "skip") return absence(false, ", and `on-missing` is `skip`");
  if (inputs.onMissing === "fail") return inputs.transcripts.length > 0 && !foundOldRecords ? null : absence(true, "");
  const signal = pull ? await pullSignal(run.github, pull, signals) : branchSignal(branch, signals);
  return signal ? absence(true, `, though ${signal} marks this as an agent\u2019s work`) : absence(false, ", and nothing in `agent_signals` marks this as an agent\u2019s work");
}
async function authorshipOf(inputs, run, signals) {
  const { pull } = run.target;
  if (!pull || inputs.onMissing === "skip") return null;
  const signal = await pullSignal(run.github, pull, signals);
  return signal ? { signal, scope: scopeOf(pull) } : null;
}
function scopeOf({ number }) {
  return `pull request ${number}`;
}
// src/action/judge.ts
async function judge(inputs, run, workspace) {
  const { config, diagnostics } = await chooseConfig(inputs, run, workspace);
  const change = await readChange(run, { config, workspace, transcripts: inputs.transcripts });
  const { transcripts, artifacts, dispose } = await collect(inputs, run, workspace, change?.records.passOver);
  const { headSha, pull } = run.target;
  const allowAuthor = config.allowAuthorWaivers;
  return (0, (import_engine_evaluate$evaluate ??= (import_engine_evaluate ??= require("./chunks/engine-evaluate.js")).evaluate))({
    config,
    transcripts: (0, (import_audit_project_log$withProjectLog ??= (import_audit_project_log ??= require("./chunks/audit-project-log.js")).withProjectLog))(change ? withNotesOn(change, transcripts) : transcripts, workspace, process.env),
    diff: change?.diff,
    // A repository further up is the runner's.
    checkout: (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path3 ??= require("node:path")).join)(workspace, ".git")) ? () => (0, (import_changes_working_tree$workingTreeAt ??= (import_changes_working_tree ??= require("./chunks/changes-working-tree.js")).workingTreeAt))(workspace) : void 0,
    artifacts,
    headSha,
    timeline: true,
    diagnostics,
    onMissing: () => absenceOf(inputs, run, config.agentSignals, change?.records.anyPassedOver),
    authorship: () => authorshipOf(inputs, run, config.agentSignals),
    findWaivers: pull ? (ids) => readWaivers(run.github, { pull, ids, allowAuthor }) : void 0
  }).finally(dispose);
}
// src/reporters/annotation-text.ts
var MOST_MOMENTS = 10;
function annotationTitle({ rule, first }) {
  return `${rule} (${first.type})`;
}
function annotationText({ rule, first, ids }, report) {
  const { type, message, evidence, remedy } = first;
  const proof = evidence.flatMap(({ label, excerpt }) => excerpt ? `${label}: ${excerpt}` : []);
  const advice = [`What to do: ${remedy}`, (0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./chunks/reporters-links.js")).ruleUrl))(report, rule, type)];
  const waivers = (0, (import_reporters_trend_rows$waiverLinesFor ??= (import_reporters_trend_rows ??= require("./chunks/reporters-trend-rows.js")).waiverLinesFor))(ids, report);
  const offer = waivers.length > 0 ? ["To accept it instead, in a review:", ...waivers] : [];
  return (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))([message, ...proof.slice(0, MOST_MOMENTS), ...advice, ...offer].join("\n"));
}
// src/reporters/placed-findings.ts
var MOST_COMMENTS = 30;
function openFindingsOf({ results }) {
  const open2 = results.flatMap((result) => result.evaluationResults).flatMap((rule) => rule.violations.filter((import_engine_score$isOpen ??= (import_engine_score ??= require("./chunks/engine-score.js")).isOpen)).map((first) => ({ rule, first }))).sort((a, b) => rankOf(a.first, a.rule.critical) - rankOf(b.first, b.rule.critical));
  const seen = /* @__PURE__ */ new Set();
  const groups = /* @__PURE__ */ new Map();
  for (const { rule, first } of open2) {
    if (seen.has(first.id)) continue;
    seen.add(first.id);
    const key = JSON.stringify([rule.evaluator, first.type, first.severity, first.message, first.location]);
    const group = groups.get(key) ?? { rule: rule.evaluator, first, ids: (0, []) };
    group.ids.push(first.id);
    groups.set(key, group);
  }
  return [...groups.values()];
}
function locatedFindingsOf(report) {
  return openFindingsOf(report).flatMap((each) => {
    const { location } = each.first;
    return location ? { ...each, location } : [];
  });
}
function reviewPlanOf(report) {
  const located = locatedFindingsOf(report);
  const isShown = ({ location }) => location.inDiff && location.line !== null;
  const shown = repeatsLast(located.filter(isShown));
  return {
    inline: shown.slice(0, MOST_COMMENTS),
    pastLimit: shown.slice(MOST_COMMENTS),
    outsideDiff: located.filter((each) => !isShown(each))
  };
}
function repeatsLast(findings) {
  if (findings.length <= MOST_COMMENTS) return findings;
  const firsts = new Map(findings.toReversed().map((each) => [each.first.message, each]));
  const isRepeat = (each) => each.first.severity !== "error" && firsts.get(each.first.message) !== each;
  return findings.toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)));
}
function rankOf({ severity }, critical) {
  return (severity === "error" ? 0 : 2) + (critical ? 0 : 1);
}
// src/action/log.ts
var MAX_ANNOTATIONS = 7;
function logReport(report) {
  info((0, (import_reporters_console_2$renderConsole ??= (import_reporters_console_2 ??= require("./chunks/reporters-console-2.js")).renderConsole))(report, { colour: !process.env.NO_COLOR }));
}
function logAnnotations(report, annotating) {
  const stopped = report.verdict === "fail" || report.verdict === "error";
  const blockers = stopped ? openFindingsOf({ ...report, results: report.results.filter(({ passed }) => !passed) }) : [];
  const errors = blockers.filter(({ first }) => first.severity === "error");
  const used = stopped ? annotateBlockers(errors, report, annotating) : 0;
  if (!annotating.onLines) return;
  const blocking = new Set(errors.flatMap(({ ids }) => ids));
  const others = locatedFindingsOf(report).filter(({ first }) => placeOf(first.location) && !blocking.has(first.id));
  const room = MAX_ANNOTATIONS - (annotating.blocks ? 0 : used);
  for (const finding of others.slice(0, room)) warning(textOf2(finding, report), placeOf(finding.location));
  if (others.length > room) warning(`${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).counted))(others.length - room, "more finding")} in the job summary.`);
}
function logNote(message) {
  info((0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))(message));
}
function logWarning(message) {
  warning((0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./chunks/secrets-redact.js")).redact))(message)));
}
function logError(message) {
  error((0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./chunks/secrets-redact.js")).redact))(message)));
}
function annotateBlockers(errors, report, { blocks, onLines }) {
  const faults = new Set(report.diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).isError)).map((import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).describeDiagnostic)));
  const blockers = [
    ...[...faults].map((fault) => ({ text: (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))(fault), place: void 0 })),
    ...errors.map((each) => ({
      text: textOf2(each, report),
      place: onLines ? placeOf(each.first.location) : void 0
    }))
  ];
  const annotate = blocks ? error : warning;
  const shown = blockers.slice(0, MAX_ANNOTATIONS);
  for (const { text, place } of shown) annotate(text, place);
  const hidden = blockers.length - shown.length;
  const rest = hidden > 0 ? ` (${hidden} more in the job summary)` : "";
  const green = blocks ? "" : " (warn-only: the job stays green)";
  annotate((0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))(`${(0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./chunks/reporters-headline.js")).headlineOf))(report)}${rest}${green}`));
  return shown.length;
}
function textOf2(finding, report) {
  return `${annotationTitle(finding)}: ${annotationText(finding, report)}`;
}
function placeOf(location) {
  return location?.side === "head" ? { file: (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./chunks/reporters-log-text.js")).logSafe))(location.path), startLine: location.line ?? 1 } : void 0;
}
// src/action/origin.ts
function originOf(env) {
  const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  return server === "https://github.com" && repository && ref ? { action: (0, { repository, ref }) } : {};
}
// src/action/outputs.ts
function setOutputs(report, files) {
  const { errors, warnings } = (0, (import_engine_verdict$tallyOf ??= (import_engine_verdict ??= require("./chunks/engine-verdict.js")).tallyOf))(report);
  const outputs = {
    verdict: report.verdict,
    score: report.score ?? "",
    errors,
    warnings,
    sessions: report.sessions.length,
    "report-dir": files?.folder ?? "",
    "report-json": files?.json ?? ""
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
// src/github/check-run.ts
// src/github/annotations.ts
var IN_A_REQUEST = 50;
var LONGEST_TITLE = 255;
function annotationBatches(report) {
  const annotations = locatedFindingsOf(report).filter(({ location }) => location.side === "head").map((finding) => {
    const line = finding.location.line ?? 1;
    return {
      path: finding.location.path,
      start_line: line,
      end_line: line,
      annotation_level: finding.first.severity === "error" ? "failure" : "warning",
      title: annotationTitle(finding).slice(0, LONGEST_TITLE),
      message: annotationText(finding, report)
    };
  });
  return Array.from(
    { length: Math.ceil(annotations.length / IN_A_REQUEST) },
    (_, index) => annotations.slice(index * IN_A_REQUEST, (index + 1) * IN_A_REQUEST)
  );
}
// src/github/check-run.ts
var MAX_SUMMARY_BYTES = 65535;
async function publishCheckRun({ api, repo, retry }, report, check) {
  const { name, headSha, runUrl } = check;
  const summary2 = (0, (import_reporters_markdown_2$renderMarkdown ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).renderMarkdown))(report, { maxBytes: MAX_SUMMARY_BYTES, title: name, runUrl });
  const output = { title: (0, (import_reporters_headline$gateHeadlineOf ??= (import_reporters_headline ??= require("./chunks/reporters-headline.js")).gateHeadlineOf))(report), summary: summary2 };
  const [annotations, ...laterBatches] = annotationBatches(report);
  const checkRun = {
    name,
    head_sha: headSha,
    // Tells this check from those of other runs and attempts.
    external_id: (0, (import_node_crypto2 ??= require("node:crypto")).randomUUID)(),
    details_url: runUrl,
    conclusion: conclusionOf(report),
    output: (0, { ...output, annotations })
  };
  async function landed() {
    const query = { ref: headSha, check_name: name, filter: "all", per_page: 100 };
    const runs = await api.paginate(api.checks.listForRef, { ...repo, ...query });
    return runs.find((run) => run.external_id === checkRun.external_id);
  }
  const created = await attempt2(
    "publish the check run",
    "checks: write",
    () => retry(async (again) => again && await landed() || (await api.checks.create({ ...repo, ...checkRun })).data)
  );
  let sent = annotations?.length ?? 0;
  for (const batch of laterBatches) {
    const update = { ...repo, check_run_id: created.id, output: (0, { ...output, annotations: batch }) };
    await attempt2(
      `add more than ${sent} annotations to the check run`,
      "checks: write",
      () => retry(async (again) => {
        if (!again || ((await landed())?.output.annotations_count ?? 0) <= sent) await api.checks.update(update);
      })
    );
    sent += batch.length;
  }
}
function conclusionOf({ verdict, warnOnly }) {
  const conclusions = {
    pass: "success",
    fail: warnOnly ? "neutral" : "failure",
    error: "failure",
    skipped: "skipped"
  };
  return conclusions[verdict];
}
// src/github/identity.ts
var JOB_TOKEN_LOGIN = "github-actions[bot]";
var logins = /* @__PURE__ */ new WeakMap();
async function ownAmong(github, marked) {
  if (marked.every(({ user }) => user?.login === JOB_TOKEN_LOGIN)) return marked;
  const login = logins.get(github) ?? await ownLogin(github);
  logins.set(github, login);
  return marked.filter(({ user }) => user?.login === JOB_TOKEN_LOGIN || user?.login === login);
}
function learnLogin(github, { user }) {
  if (user) logins.set(github, user.login);
}
async function ownLogin(github) {
  try {
    return (await github.api.users.getAuthenticated()).data.login;
  } catch (error2) {
    if (isDenied(error2) || isUnsupported(error2)) return appLogin(github);
    throw error2;
  }
}
async function appLogin({ api }) {
  try {
    return (await api.graphql("{ viewer { login } }")).viewer.login;
  } catch (error2) {
    if (isDenied(error2) || isNotFound(error2) || isUnsupported(error2)) return JOB_TOKEN_LOGIN;
    throw error2;
  }
}
// src/github/comment.ts
var MAX_BODY_BYTES = 65536;
var SUPERSEDED = "This report has moved to an earlier comment.";
function publishComment(github, report, comment) {
  const { name, pullNumber, headSha, runUrl, note, onlyOnFindings } = comment;
  const marker = `<!-- agent-governance: ${encodeURIComponent(name)} -->`;
  const opening = `${marker}

`;
  const maxBytes = MAX_BODY_BYTES - opening.length;
  const body = opening + (0, (import_reporters_markdown_2$renderMarkdown ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).renderMarkdown))(report, { maxBytes, title: name, runUrl, note });
  const mayStart = report.verdict !== "skipped" && (!onlyOnFindings || hasFindings(report));
  const thread = threadOf(github, pullNumber, marker);
  let created;
  async function settle() {
    const [oldest, ...extras] = await thread.ownComments();
    for (const id of extras) await thread.remove(id);
    if (oldest === void 0 && !mayStart) return "none";
    if (created !== void 0 && (oldest ?? created) === created) return "current";
    if (await thread.headSha() !== headSha) return "outdated";
    if (oldest !== void 0) {
      await thread.update(oldest, body);
      return "current";
    }
    created = await thread.create(body);
    return settle();
  }
  return attempt2("publish the pull request comment", "pull-requests: write", () => github.retry(settle));
}
function hasFindings(report) {
  const { errors, warnings } = (0, (import_engine_verdict$tallyOf ??= (import_engine_verdict ??= require("./chunks/engine-verdict.js")).tallyOf))(report);
  return report.verdict === "fail" || report.verdict === "error" || errors + warnings > 0;
}
function threadOf(github, number, marker) {
  const { api, repo } = github;
  return {
    /** Oldest first. */
    async ownComments() {
      const all = await api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
      const marked = all.filter(({ body }) => body?.startsWith(marker));
      return (await ownAmong(github, marked)).map(({ id }) => id);
    },
    async headSha() {
      return (await api.pulls.get({ ...repo, pull_number: number })).data.head.sha;
    },
    async create(body) {
      const { data } = await api.issues.createComment({ ...repo, issue_number: number, body });
      learnLogin(github, data);
      return data.id;
    },
    async update(id, body) {
      await api.issues.updateComment({ ...repo, comment_id: id, body });
    },
    async remove(id) {
      await api.issues.deleteComment({ ...repo, comment_id: id }).catch(async (error2) => {
        if (isUnsupported(error2)) await this.update(id, SUPERSEDED);
        else if (!isNotFound(error2)) throw error2;
      });
    }
  };
}
// src/reporters/review-text.ts
var MOST_MOMENTS2 = 10;
var MOST_LISTED = 30;
var OUTSIDE_DIFF = "with no line in the diff";
var PAST_LIMIT, make_PAST_LIMIT = () => `past the limit of ${MOST_COMMENTS} comments`;
var RESOLVED = "\u2705 **Resolved.**";
var FOLD_START = "\n\n<details><summary>The finding</summary>\n\n";
var FOLD_END = "\n\n</details>";
function findingComment({ rule, first, ids }, report, title) {
  const { severity, type, message, evidence, remedy } = first;
  const reference = [title, `${ids.length > 1 ? "ids" : "id"} ${(0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).listed))(ids.map((import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted)))}`];
  const blocks = [
    `${severity === "error" ? "\u274C **Error:**" : "\u26A0\uFE0F **Warning:**"} ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).prose))(message)}`,
    (0, (import_reporters_markdown_2$momentItems ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).momentItems))(evidence.slice(0, MOST_MOMENTS2)).join("\n"),
    `**What to do:** ${(0, (import_reporters_markdown_2$remedyOf ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).remedyOf))({ rule, type, remedy }, report)}`,
    ...(0, (import_reporters_trend_rows$waiverLinesFor ??= (import_reporters_trend_rows ??= require("./chunks/reporters-trend-rows.js")).waiverLinesFor))(ids, report).map(
      (line) => `To accept it instead, submit this in a new review, not in a reply: ${(0, (import_reporters_markdown_text$code ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).code))(line)}`
    ),
    `<sub>${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).prose))(reference.join(" \xB7 "))}</sub>`
  ];
  return blocks.filter(Boolean).join("\n\n");
}
function resolvedComment(comment, waiver) {
  const start = comment.startsWith(RESOLVED) ? comment.indexOf(FOLD_START) : -1;
  const folded = start < 0 ? FOLD_START + comment + FOLD_END : comment.slice(start);
  return `${RESOLVED} ${waiver ? (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).prose))((0, (import_reporters_wording$waiverOf ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).waiverOf))(waiver)) : "This is no longer found."}${folded}`;
}
function reviewSummary(count, report, title) {
  const { pastLimit, outsideDiff } = reviewPlanOf(report);
  return [
    `**${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).prose))(title)}:** ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).counted))(count, "new finding")} on the changed lines.`,
    ...listBlocks(PAST_LIMIT ??= make_PAST_LIMIT(), pastLimit, report),
    ...listBlocks(OUTSIDE_DIFF, outsideDiff, report)
  ].join("\n\n");
}
function uncommentedNote(report) {
  const { pastLimit, outsideDiff } = reviewPlanOf(report);
  const sentence = (findings, why) => {
    const places = new Set(findings.map(({ location }) => (0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))((0, (import_reporters_wording$locationOf ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).locationOf))(location))));
    const lead = `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).counted))(findings.length, "finding")} ${why} ${findings.length === 1 ? "is" : "are"}`;
    return places.size > 0 ? `${lead} in this summary instead of a review comment: ${(0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).listed))([...places])}.` : [];
  };
  return (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).prose))([sentence(outsideDiff, OUTSIDE_DIFF), sentence(pastLimit, PAST_LIMIT ??= make_PAST_LIMIT())].flat().join(" "));
}
function listBlocks(why, findings, report) {
  if (findings.length === 0) return [];
  const items = findings.slice(0, MOST_LISTED).map(({ rule, first, location }) => {
    const finding = (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./chunks/reporters-markdown-text.js")).prose))(`${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).quoted))((0, (import_reporters_wording$locationOf ??= (import_reporters_wording ??= require("./chunks/reporters-wording.js")).locationOf))(location))}: ${first.message}`);
    return `- ${first.severity === "error" ? "\u274C" : "\u26A0\uFE0F"} ${finding} ${(0, (import_reporters_markdown_2$remedyOf ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).remedyOf))({ rule, ...first }, report)}`;
  });
  const rest = findings.length - items.length;
  return [`Listed here, ${why}:`, items.join("\n"), ...rest > 0 ? [`_${rest} more in the job summary._`] : []];
}
// src/github/review/rewrites.ts
function rewritesOf(comments, report, name) {
  const open2 = new Map(openFindingsOf(report).flatMap((finding) => finding.ids.map((id) => [id, finding])));
  const waivers = waiversOf(report);
  const undecided = (0, (import_engine_changes_ids$undecidedIdsOf ??= (import_engine_changes_ids ??= require("./chunks/engine-changes-ids.js")).undecidedIdsOf))(report);
  function textFor({ findingId, text }) {
    const finding = open2.get(findingId);
    if (finding) return findingComment(finding, report, name);
    const waiver = waivers.get(findingId);
    const isGone = report.sessions.length > 0 && !undecided.has(findingId);
    return waiver || isGone ? resolvedComment(text, waiver) : text;
  }
  return comments.flatMap((comment) => {
    const text = textFor(comment);
    return text === comment.text ? [] : { ...comment, text };
  });
}
function waiversOf({ results }) {
  const violations = (0, (import_engine_score$violationsIn ??= (import_engine_score ??= require("./chunks/engine-score.js")).violationsIn))(results);
  return new Map(violations.flatMap(({ id, waiver }) => waiver ? [(0, [id, waiver])] : []));
}
// src/github/review/publish.ts
async function publishReview(github, report, review) {
  if (!hasJudgedDiff(report)) return "current";
  const { api, repo } = github;
  const { name, pullNumber, headSha, seenAsHead, isEcho } = review;
  const pull = { ...repo, pull_number: pullNumber };
  const plan = reviewPlanOf(report);
  const draftOf = (finding) => ({
    path: finding.location.path,
    line: finding.location.line ?? void 0,
    side: finding.location.side === "head" ? "RIGHT" : "LEFT",
    body: commentMarker(name, finding.first.id) + findingComment(finding, report, name)
  });
  async function settle(again) {
    const comments = await ownComments(github, review);
    const commented = new Set(comments.map(({ findingId }) => findingId));
    const fresh = isEcho ? [] : plan.inline.filter(({ ids }) => !ids.some((id) => commented.has(id)));
    const rewrites = rewritesOf(comments, report, name);
    if (fresh.length + rewrites.length === 0) return "current";
    if ((again || !seenAsHead) && (await api.pulls.get(pull)).data.head.sha !== headSha) return "outdated";
    for (const comment of rewrites) await rewrite(github, comment, name);
    if (fresh.length === 0) return "current";
    const body = reviewMarker(name) + withoutCommand(reviewSummary(fresh.length, report, name));
    await api.pulls.createReview({ ...pull, event: "COMMENT", commit_id: headSha, body, comments: fresh.map(draftOf) });
    return "current";
  }
  return attempt2("publish the review comments", "pull-requests: write", () => github.retry(settle));
}
function hasJudgedDiff({ verdict, changes = [] }) {
  return (verdict === "pass" || verdict === "fail") && changes.length > 0;
}
async function ownComments(github, { name, pullNumber }) {
  const { api, repo } = github;
  const all = await api.paginate(api.pulls.listReviewComments, { ...repo, pull_number: pullNumber, per_page: 100 });
  const marked = all.flatMap(({ id, user, body }) => {
    const read = readMarked(name, body);
    return read ? { id, user, ...read } : [];
  });
  return ownAmong(github, marked);
}
async function rewrite({ api, repo }, { id, findingId, text }, name) {
  const body = commentMarker(name, findingId) + text;
  await api.pulls.updateReviewComment({ ...repo, comment_id: id, body }).catch((error2) => {
    if (!isNotFound(error2)) throw error2;
  });
}
// src/github/status.ts
var MAX_DESCRIPTION = 140;
async function publishStatus({ api, repo, retry }, report, options) {
  const { name, headSha, runUrl } = options;
  const status = {
    // Branch protection could not require one without the other if it had the check's name.
    context: `${name} (status)`,
    state: stateOf(report),
    description: (0, (import_reporters_headline$gateHeadlineOf ??= (import_reporters_headline ??= require("./chunks/reporters-headline.js")).gateHeadlineOf))(report).slice(0, MAX_DESCRIPTION),
    target_url: runUrl
  };
  async function hasLanded() {
    const listed2 = await ifSupported(api.repos.listCommitStatusesForRef({ ...repo, ref: headSha, per_page: 100 }));
    const newest = listed2?.data.find(({ context }) => context === status.context);
    return newest?.target_url === runUrl && newest.state === status.state && newest.description === status.description;
  }
  await attempt2(
    "post the commit status",
    "statuses: write",
    () => retry(async (again) => {
      if (!again || !await hasLanded()) await api.repos.createCommitStatus({ ...repo, sha: headSha, ...status });
    })
  );
}
function stateOf({ verdict, warnOnly }) {
  const states = {
    pass: "success",
    fail: warnOnly ? "success" : "failure",
    error: "error",
    skipped: "success"
  };
  return states[verdict];
}
// src/action/summary.ts
var MAX_SUMMARY_BYTES2, make_MAX_SUMMARY_BYTES2 = () => 1024 * 1024;
async function writeSummary(report, options) {
  await summary.addRaw((0, (import_reporters_markdown_2$renderMarkdown ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).renderMarkdown))(report, { ...options, maxBytes: MAX_SUMMARY_BYTES2 ??= make_MAX_SUMMARY_BYTES2() })).write();
}
// src/action/publish.ts
async function publish(report, inputs, run) {
  const { name, checkRun, commitStatus } = inputs;
  const gateFailures = [];
  const reportFailures = [];
  const tolerate = (error2) => void reportFailures.push(error2);
  let annotated = false;
  await writeSummary(report, { title: name, note: noteFor(report, inputs, run) }).catch(tolerate);
  if (run !== null) {
    const commit = { name, headSha: run.target.headSha, runUrl: run.url };
    if (commitStatus) await publishStatus(run.github, report, commit).catch((error2) => gateFailures.push(error2));
    if (checkRun) annotated = await publishCheckRun(run.github, report, commit).then(() => true, tolerate) ?? false;
    await writeOnPull(report, inputs, run, tolerate);
  }
  for (const message of describeFailures(reportFailures)) logWarning(message);
  for (const message of describeFailures(gateFailures)) logError(message);
  return { delivered: gateFailures.length === 0, annotated };
}
function noteFor(report, { reviewComments }, run) {
  return reviewComments && run?.target.pull ? uncommentedNote(report) : void 0;
}
async function writeOnPull(report, inputs, run, tolerate) {
  const { name, comment, reviewComments } = inputs;
  const { github, url: runUrl, isEcho } = run;
  const { headSha, pull } = run.target;
  if (pull === null || comment === "never" && !reviewComments) return;
  const place = { name, pullNumber: pull.number, headSha };
  let outcome = headSha === pull.headSha ? void 0 : "outdated";
  if (comment !== "never" && outcome !== "outdated") {
    const onlyOnFindings = comment === "on-findings";
    const note = noteFor(report, inputs, run);
    outcome = await publishComment(github, report, { ...place, runUrl, note, onlyOnFindings }).catch(tolerate);
  }
  if (reviewComments && outcome !== "outdated") {
    const seenAsHead = outcome === "current";
    outcome = await publishReview(github, report, { ...place, seenAsHead, isEcho }).catch(tolerate);
  }
  if (outcome === "outdated") {
    logNote(`No comment was written: ${headSha.slice(0, 7)} is not the head of pull request ${pull.number}.`);
  }
}
// src/action/report-files.ts
async function writeReportFiles(report, { reportDir, name }, runUrl) {
  try {
    const folder = reportDir ?? await (0, (import_promises4 ??= require("node:fs/promises")).mkdtemp)((0, (import_node_path14 ??= require("node:path")).join)(process.env.RUNNER_TEMP || (0, (import_node_os2 ??= require("node:os")).tmpdir)(), "agent-governance-"));
    const json = (0, (import_node_path14 ??= require("node:path")).join)(folder, "report.json");
    await (0, (import_promises4 ??= require("node:fs/promises")).mkdir)(folder, { recursive: true });
    await (0, (import_promises4 ??= require("node:fs/promises")).writeFile)(json, (0, (import_reporters_json_2$renderJson ??= (import_reporters_json_2 ??= require("./chunks/reporters-json-2.js")).renderJson))(report));
    await (0, (import_promises4 ??= require("node:fs/promises")).writeFile)((0, (import_node_path14 ??= require("node:path")).join)(folder, "report.md"), (0, (import_reporters_markdown_2$renderMarkdown ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).renderMarkdown))(report, { title: name }));
    await (0, (import_promises4 ??= require("node:fs/promises")).writeFile)((0, (import_node_path14 ??= require("node:path")).join)(folder, "report.html"), (0, (import_reporters_html_report_2$renderHtml ??= (import_reporters_html_report_2 ??= require("./chunks/reporters-html-report-2.js")).renderHtml))(report, { title: name, runUrl }));
    await (0, (import_promises4 ??= require("node:fs/promises")).writeFile)((0, (import_node_path14 ??= require("node:path")).join)(folder, "report.sarif"), (0, (import_reporters_sarif_2$renderSarif ??= (import_reporters_sarif_2 ??= require("./chunks/reporters-sarif-2.js")).renderSarif))(report));
    await (0, (import_promises4 ??= require("node:fs/promises")).writeFile)((0, (import_node_path14 ??= require("node:path")).join)(folder, "report.junit.xml"), (0, (import_reporters_junit_2$renderJunit ??= (import_reporters_junit_2 ??= require("./chunks/reporters-junit-2.js")).renderJunit))(report));
    return { folder, json };
  } catch (error2) {
    if (!(error2 instanceof Error && "syscall" in error2)) throw error2;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`Could not write the report (${error2.message}). Set \`report-dir\` to a writable folder.`);
  }
}
// src/action/run.ts
async function runAction() {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const { inputs, problems } = readInputs(getInput, workspace);
  let run = null;
  let report;
  try {
    run = await connect(inputs);
    if (problems.length > 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(problems);
    report = await judge(inputs, run, workspace);
  } catch (error2) {
    report = (0, (import_engine_verdict$errorReport ??= (import_engine_verdict ??= require("./chunks/engine-verdict.js")).errorReport))(error2, { headSha: run?.target.headSha });
  }
  report = { ...report, ...originOf(process.env), ...inputs.warnOnly && { warnOnly: true } };
  let files = null;
  try {
    files = await writeReportFiles(report, inputs, run?.url);
  } catch (error2) {
    const { verdict, score, diagnostics } = (0, (import_engine_verdict$errorReport ??= (import_engine_verdict ??= require("./chunks/engine-verdict.js")).errorReport))(error2, { diagnostics: report.diagnostics });
    report = { ...report, verdict, score, diagnostics };
  }
  setOutputs(report, files);
  const blocks = report.verdict === "error" || report.verdict === "fail" && !inputs.warnOnly;
  logReport(report);
  const { delivered, annotated } = await publish(report, inputs, run);
  logAnnotations(report, { blocks, onLines: !annotated });
  return blocks || !delivered ? ExitCode.Failure : ExitCode.Success;
}
// src/action/main.ts
process.exitCode = ExitCode.Failure;
runAction().then((code2) => {
  process.exitCode = code2;
});
var import_runtime$__toESM;
var import_octokit$require_tunnel;
var import_octokit$Octokit;
var import_octokit$legacyRestEndpointMethods;
var import_octokit$paginateRest;
var import_input_diagnostic$InputError;
var import_config_percent$parsePercent;
var import_engine_waivers$WAIVE_COMMAND;
var import_engine_waivers$REASON_PLACEHOLDER;
var import_reporters_wording$quoted;
var import_reporters_wording$listed;
var import_reporters_wording$counted;
var import_changes_patch$treeOf;
var import_changes_git$askGit;
var import_changes_patch$pathsVacatedBy;
var import_input_files$statOf;
var import_changes_patch$readInside;
var import_changes_patch$asBlob;
var import_changes_patch$agreesWithPatch;
var import_changes_patch$textOfPatch;
var import_changes_patch$textOf;
var import_changes_patch$checkoutAt;
var import_changes_git$GitError;
var import_minimatch$$;
var import_changes_patch$hasId;
var import_changes_patch$linesOfPatch;
var import_changes_record_patch$CommittedRecords;
var import_changes_record_patch$withLastWord;
var import_engine_missing$isOnlyAbsent;
var import_config_rule_settings$settingsOf;
var import_facts_calls_code_changes$verification;
var import_input_files$findFiles;
var import_input_files$isInside;
var import_transcripts_sessions$isRecordFile;
var import_transcripts_join$sourceFile;
var import_input_files$displayPath;
var import_config_load$loadConfig;
var import_config_load$folderSource;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
var import_input_limits$MAX_FILE_BYTES;
var import_input_pattern$globPattern;
var import_input_limits$megabytes;
var import_transcripts_sessions$Catalogue;
var import_transcripts_sessions$READERS;
var import_transcripts_transcripts_2$hostsOf;
var import_changes_record_patch$isArtifact;
var import_transcripts_transcripts_2$isSideFile;
var import_transcripts_sessions$unusable;
var import_input_diagnostic$attempt;
var import_changes_record_patch$openArtifacts;
var import_transcripts_transcripts_2$readTranscripts;
var import_transcripts_transcripts_2$openTranscripts;
var import_transcripts_discover$discoverTranscripts;
var import_engine_evaluate$evaluate;
var import_audit_project_log$withProjectLog;
var import_changes_working_tree$workingTreeAt;
var import_reporters_links$ruleUrl;
var import_reporters_trend_rows$waiverLinesFor;
var import_reporters_log_text$logSafe;
var import_engine_score$isOpen;
var import_reporters_console_2$renderConsole;
var import_secrets_redact$redact;
var import_input_diagnostic$isError;
var import_input_diagnostic$describeDiagnostic;
var import_reporters_headline$headlineOf;
var import_engine_verdict$tallyOf;
var import_reporters_markdown_2$renderMarkdown;
var import_reporters_headline$gateHeadlineOf;
var import_reporters_markdown_text$prose;
var import_reporters_markdown_2$momentItems;
var import_reporters_markdown_2$remedyOf;
var import_reporters_markdown_text$code;
var import_reporters_wording$waiverOf;
var import_reporters_wording$locationOf;
var import_engine_changes_ids$undecidedIdsOf;
var import_engine_score$violationsIn;
var import_reporters_json_2$renderJson;
var import_reporters_html_report_2$renderHtml;
var import_reporters_sarif_2$renderSarif;
var import_reporters_junit_2$renderJunit;
var import_engine_verdict$errorReport;
