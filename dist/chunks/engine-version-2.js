var import_package;
// src/engine/version.ts
var VERSION, make_VERSION = () => (import_package$package_default ??= (import_package ??= require("./package.js")).package_default).version;
module.exports = {
  __esModule: true,
  get VERSION() {
    return VERSION ??= make_VERSION();
  }
};
var import_package$package_default;
