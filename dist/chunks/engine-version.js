var import_engine_version_2;
var import_package;
var import_runtime;
module.exports = {
  __esModule: true,
  VERSION: (import_engine_version_2$VERSION ??= (import_engine_version_2 ??= require("./engine-version-2.js")).VERSION)
};
var import_engine_version_2$VERSION;
