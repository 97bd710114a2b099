var import_zod_2;
var import_runtime;
// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
(0, (import_runtime$__export ??= (import_runtime ??= require("./runtime.js")).__export))(iso_exports, {
  ZodISODate: () => (import_zod_2$ZodISODate ??= (import_zod_2 ??= require("./zod-2.js")).ZodISODate),
  ZodISODateTime: () => (import_zod_2$ZodISODateTime ??= (import_zod_2 ??= require("./zod-2.js")).ZodISODateTime),
  ZodISODuration: () => (import_zod_2$ZodISODuration ??= (import_zod_2 ??= require("./zod-2.js")).ZodISODuration),
  ZodISOTime: () => (import_zod_2$ZodISOTime ??= (import_zod_2 ??= require("./zod-2.js")).ZodISOTime),
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return (0, (import_zod_2$_isoDateTime ??= (import_zod_2 ??= require("./zod-2.js"))._isoDateTime))((import_zod_2$ZodISODateTime ??= (import_zod_2 ??= require("./zod-2.js")).ZodISODateTime), params);
}
function date(params) {
  return (0, (import_zod_2$_isoDate ??= (import_zod_2 ??= require("./zod-2.js"))._isoDate))((import_zod_2$ZodISODate ??= (import_zod_2 ??= require("./zod-2.js")).ZodISODate), params);
}
function time(params) {
  return (0, (import_zod_2$_isoTime ??= (import_zod_2 ??= require("./zod-2.js"))._isoTime))((import_zod_2$ZodISOTime ??= (import_zod_2 ??= require("./zod-2.js")).ZodISOTime), params);
}
function duration(params) {
  return (0, (import_zod_2$_isoDuration ??= (import_zod_2 ??= require("./zod-2.js"))._isoDuration))((import_zod_2$ZodISODuration ??= (import_zod_2 ??= require("./zod-2.js")).ZodISODuration), params);
}
module.exports = {
  __esModule: true,
  iso_exports
};
var import_runtime$__export;
var import_zod_2$ZodISODate;
var import_zod_2$ZodISODateTime;
var import_zod_2$ZodISODuration;
var import_zod_2$ZodISOTime;
var import_zod_2$_isoDateTime;
var import_zod_2$_isoDate;
var import_zod_2$_isoTime;
var import_zod_2$_isoDuration;
