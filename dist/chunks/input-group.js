// src/input/group.ts
function groupBy(items,keyOf){const groups=new Map;for(const item of items)append(groups,keyOf(item),item);return groups}function append(lists,key,item){const list=lists.get(key);if(list)list.push(item);else lists.set(key,[item])}module.exports={__esModule:true,groupBy,append};
