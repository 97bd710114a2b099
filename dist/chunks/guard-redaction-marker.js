// src/guard/redaction/marker.ts
var MARKER_OPENING="[redacted ";var markerFor=category=>`${MARKER_OPENING}${category}]`;module.exports={__esModule:true,MARKER_OPENING,markerFor};
