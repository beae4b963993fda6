// Generated from schemas/profile.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"ProfileFile","type":"object","additionalProperties":false,"properties":{"id":{"type":"string","pattern":"^[a-zA-Z0-9_-]+$","examples":["jira-cloud"]},"name":{"type":"string"},"display_name":{"type":"string"},"description":{"type":"string"},"category":{"type":"string"},"credentials":{"type":"array","items":{"type":"object","additionalProperties":false,"$comment":"fullsend cannot honour it, so remove it. docs/network.md lists the keys that work.","properties":{"name":{"type":"string"},"description":{"type":"string"},"env_vars":{"type":"array","items":{"type":"string"}},"required":{"type":"boolean"},"auth_style":{"type":"string","enum":["bearer","basic","header"]},"header_name":{"type":"string"}}}},"endpoints":{"type":"array","items":{"type":"object","additionalProperties":false,"title":"WrittenEndpoint","required":["host"],"$comment":"fullsend cannot honour it, so remove it. docs/network.md lists the keys that work.","properties":{"host":{"type":"string","pattern":"^(([\\w-]*\\*[\\w-]*|\\*\\*)(\\.[\\w-]+){2,}|[\\w-]+(\\.[\\w-]+)*|[0-9a-fA-F:]+)$","examples":["*.example.com"]},"port":{"type":"integer","minimum":1,"maximum":65535},"ports":{"type":"array","items":{"type":["integer","string"],"pattern":"^[0-9]{1,5}$"}},"path":{"type":"string"},"protocol":{"type":"string","enum":["rest","graphql","tcp"]},"tls":{"type":"string","enum":["skip","terminate","passthrough"]},"enforcement":{"type":"string","enum":["enforce","audit"]},"access":{"type":"string","enum":["read-only","read-write","full"]},"rules":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["allow"],"$comment":"fullsend cannot honour it, so remove it. docs/network.md lists the keys that work.","properties":{"allow":{"$ref":"#/$defs/rule"}}},"minItems":1},"deny_rules":{"type":"array","items":{"$ref":"#/$defs/rule"}},"allowed_ips":{"type":"array","items":{"type":"string"}},"allow_encoded_slash":{"type":"boolean"},"graphql_max_body_bytes":{"type":"integer","minimum":1,"maximum":4194304},"credential_binding":{"type":"object","additionalProperties":false,"required":["provider"],"$comment":"fullsend cannot honour it, so remove it. docs/network.md lists the keys that work.","properties":{"provider":{"type":"string"}}}}}},"binaries":{"type":"array","items":{"type":["string","object"]}},"inference_capable":{},"discovery":{},"annotations":{},"resource_version":{}},"$defs":{"rule":{"type":"object","additionalProperties":false,"title":"Rule","minProperties":1,"$comment":"fullsend cannot honour it, so remove it. docs/network.md lists the keys that work.","properties":{"method":{"type":"string"},"path":{"type":"string"},"query":{"type":"object","additionalProperties":{"anyOf":[{"type":"string"},{"type":"object","additionalProperties":false,"required":["any"],"properties":{"any":{"type":"array","items":{"type":"string"}}}}]}},"operation_type":{"type":"string","enum":["query","mutation","subscription","*"]},"operation_name":{"type":"string"},"fields":{"type":"array","items":{"type":"string"}}}}}};
const schema32 = {"type":"object","additionalProperties":false,"title":"Rule","minProperties":1,"$comment":"fullsend cannot honour it, so remove it. docs/network.md lists the keys that work.","properties":{"method":{"type":"string"},"path":{"type":"string"},"query":{"type":"object","additionalProperties":{"anyOf":[{"type":"string"},{"type":"object","additionalProperties":false,"required":["any"],"properties":{"any":{"type":"array","items":{"type":"string"}}}}]}},"operation_type":{"type":"string","enum":["query","mutation","subscription","*"]},"operation_name":{"type":"string"},"fields":{"type":"array","items":{"type":"string"}}}};
const func1 = Object.prototype.hasOwnProperty;
const pattern4 = new RegExp("^[a-zA-Z0-9_-]+$", "u");
const pattern5 = new RegExp("^(([\\w-]*\\*[\\w-]*|\\*\\*)(\\.[\\w-]+){2,}|[\\w-]+(\\.[\\w-]+)*|[0-9a-fA-F:]+)$", "u");
const pattern6 = new RegExp("^[0-9]{1,5}$", "u");

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate20.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
const err1 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9_-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9_-]+$"+"\"",schema:"^[a-zA-Z0-9_-]+$",parentSchema:schema31.properties.id,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.id.type,parentSchema:schema31.properties.id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.name.type,parentSchema:schema31.properties.name,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.display_name !== undefined){
let data2 = data.display_name;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/display_name",schemaPath:"#/properties/display_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.display_name.type,parentSchema:schema31.properties.display_name,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.description !== undefined){
let data3 = data.description;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.description.type,parentSchema:schema31.properties.description,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.category !== undefined){
let data4 = data.category;
if(typeof data4 !== "string"){
const err6 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.category.type,parentSchema:schema31.properties.category,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.credentials !== undefined){
let data5 = data.credentials;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key1 in data6){
if(!((((((key1 === "name") || (key1 === "description")) || (key1 === "env_vars")) || (key1 === "required")) || (key1 === "auth_style")) || (key1 === "header_name"))){
const err7 = {instancePath:instancePath+"/credentials/" + i0,schemaPath:"#/properties/credentials/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.credentials.items,data:data6};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data6.name !== undefined){
let data7 = data6.name;
if(typeof data7 !== "string"){
const err8 = {instancePath:instancePath+"/credentials/" + i0+"/name",schemaPath:"#/properties/credentials/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.credentials.items.properties.name.type,parentSchema:schema31.properties.credentials.items.properties.name,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data6.description !== undefined){
let data8 = data6.description;
if(typeof data8 !== "string"){
const err9 = {instancePath:instancePath+"/credentials/" + i0+"/description",schemaPath:"#/properties/credentials/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.credentials.items.properties.description.type,parentSchema:schema31.properties.credentials.items.properties.description,data:data8};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data6.env_vars !== undefined){
let data9 = data6.env_vars;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 !== "string"){
const err10 = {instancePath:instancePath+"/credentials/" + i0+"/env_vars/" + i1,schemaPath:"#/properties/credentials/items/properties/env_vars/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.credentials.items.properties.env_vars.items.type,parentSchema:schema31.properties.credentials.items.properties.env_vars.items,data:data10};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/credentials/" + i0+"/env_vars",schemaPath:"#/properties/credentials/items/properties/env_vars/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.credentials.items.properties.env_vars.type,parentSchema:schema31.properties.credentials.items.properties.env_vars,data:data9};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data6.required !== undefined){
let data11 = data6.required;
if(typeof data11 !== "boolean"){
const err12 = {instancePath:instancePath+"/credentials/" + i0+"/required",schemaPath:"#/properties/credentials/items/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.credentials.items.properties.required.type,parentSchema:schema31.properties.credentials.items.properties.required,data:data11};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data6.auth_style !== undefined){
let data12 = data6.auth_style;
if(typeof data12 !== "string"){
const err13 = {instancePath:instancePath+"/credentials/" + i0+"/auth_style",schemaPath:"#/properties/credentials/items/properties/auth_style/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.credentials.items.properties.auth_style.type,parentSchema:schema31.properties.credentials.items.properties.auth_style,data:data12};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!(((data12 === "bearer") || (data12 === "basic")) || (data12 === "header"))){
const err14 = {instancePath:instancePath+"/credentials/" + i0+"/auth_style",schemaPath:"#/properties/credentials/items/properties/auth_style/enum",keyword:"enum",params:{allowedValues: schema31.properties.credentials.items.properties.auth_style.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.credentials.items.properties.auth_style.enum,parentSchema:schema31.properties.credentials.items.properties.auth_style,data:data12};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data6.header_name !== undefined){
let data13 = data6.header_name;
if(typeof data13 !== "string"){
const err15 = {instancePath:instancePath+"/credentials/" + i0+"/header_name",schemaPath:"#/properties/credentials/items/properties/header_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.credentials.items.properties.header_name.type,parentSchema:schema31.properties.credentials.items.properties.header_name,data:data13};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/credentials/" + i0,schemaPath:"#/properties/credentials/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.credentials.items.type,parentSchema:schema31.properties.credentials.items,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.credentials.type,parentSchema:schema31.properties.credentials,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.endpoints !== undefined){
let data14 = data.endpoints;
if(Array.isArray(data14)){
const len2 = data14.length;
for(let i2=0; i2<len2; i2++){
let data15 = data14[i2];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.host === undefined){
const err18 = {instancePath:instancePath+"/endpoints/" + i2,schemaPath:"#/properties/endpoints/items/required",keyword:"required",params:{missingProperty: "host"},message:"must have required property '"+"host"+"'",schema:schema31.properties.endpoints.items.required,parentSchema:schema31.properties.endpoints.items,data:data15};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
for(const key2 in data15){
if(!(func1.call(schema31.properties.endpoints.items.properties, key2))){
const err19 = {instancePath:instancePath+"/endpoints/" + i2,schemaPath:"#/properties/endpoints/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.endpoints.items,data:data15};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data15.host !== undefined){
let data16 = data15.host;
if(typeof data16 === "string"){
if(!pattern5.test(data16)){
const err20 = {instancePath:instancePath+"/endpoints/" + i2+"/host",schemaPath:"#/properties/endpoints/items/properties/host/pattern",keyword:"pattern",params:{pattern: "^(([\\w-]*\\*[\\w-]*|\\*\\*)(\\.[\\w-]+){2,}|[\\w-]+(\\.[\\w-]+)*|[0-9a-fA-F:]+)$"},message:"must match pattern \""+"^(([\\w-]*\\*[\\w-]*|\\*\\*)(\\.[\\w-]+){2,}|[\\w-]+(\\.[\\w-]+)*|[0-9a-fA-F:]+)$"+"\"",schema:"^(([\\w-]*\\*[\\w-]*|\\*\\*)(\\.[\\w-]+){2,}|[\\w-]+(\\.[\\w-]+)*|[0-9a-fA-F:]+)$",parentSchema:schema31.properties.endpoints.items.properties.host,data:data16};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/endpoints/" + i2+"/host",schemaPath:"#/properties/endpoints/items/properties/host/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.host.type,parentSchema:schema31.properties.endpoints.items.properties.host,data:data16};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data15.port !== undefined){
let data17 = data15.port;
if(!(((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17))) && (isFinite(data17)))){
const err22 = {instancePath:instancePath+"/endpoints/" + i2+"/port",schemaPath:"#/properties/endpoints/items/properties/port/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.endpoints.items.properties.port.type,parentSchema:schema31.properties.endpoints.items.properties.port,data:data17};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 > 65535 || isNaN(data17)){
const err23 = {instancePath:instancePath+"/endpoints/" + i2+"/port",schemaPath:"#/properties/endpoints/items/properties/port/maximum",keyword:"maximum",params:{comparison: "<=", limit: 65535},message:"must be <= 65535",schema:65535,parentSchema:schema31.properties.endpoints.items.properties.port,data:data17};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data17 < 1 || isNaN(data17)){
const err24 = {instancePath:instancePath+"/endpoints/" + i2+"/port",schemaPath:"#/properties/endpoints/items/properties/port/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.endpoints.items.properties.port,data:data17};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
if(data15.ports !== undefined){
let data18 = data15.ports;
if(Array.isArray(data18)){
const len3 = data18.length;
for(let i3=0; i3<len3; i3++){
let data19 = data18[i3];
if((!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))) && (typeof data19 !== "string")){
const err25 = {instancePath:instancePath+"/endpoints/" + i2+"/ports/" + i3,schemaPath:"#/properties/endpoints/items/properties/ports/items/type",keyword:"type",params:{type: schema31.properties.endpoints.items.properties.ports.items.type},message:"must be integer,string",schema:schema31.properties.endpoints.items.properties.ports.items.type,parentSchema:schema31.properties.endpoints.items.properties.ports.items,data:data19};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(typeof data19 === "string"){
if(!pattern6.test(data19)){
const err26 = {instancePath:instancePath+"/endpoints/" + i2+"/ports/" + i3,schemaPath:"#/properties/endpoints/items/properties/ports/items/pattern",keyword:"pattern",params:{pattern: "^[0-9]{1,5}$"},message:"must match pattern \""+"^[0-9]{1,5}$"+"\"",schema:"^[0-9]{1,5}$",parentSchema:schema31.properties.endpoints.items.properties.ports.items,data:data19};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
}
else {
const err27 = {instancePath:instancePath+"/endpoints/" + i2+"/ports",schemaPath:"#/properties/endpoints/items/properties/ports/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.endpoints.items.properties.ports.type,parentSchema:schema31.properties.endpoints.items.properties.ports,data:data18};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data15.path !== undefined){
let data20 = data15.path;
if(typeof data20 !== "string"){
const err28 = {instancePath:instancePath+"/endpoints/" + i2+"/path",schemaPath:"#/properties/endpoints/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.path.type,parentSchema:schema31.properties.endpoints.items.properties.path,data:data20};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data15.protocol !== undefined){
let data21 = data15.protocol;
if(typeof data21 !== "string"){
const err29 = {instancePath:instancePath+"/endpoints/" + i2+"/protocol",schemaPath:"#/properties/endpoints/items/properties/protocol/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.protocol.type,parentSchema:schema31.properties.endpoints.items.properties.protocol,data:data21};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(!(((data21 === "rest") || (data21 === "graphql")) || (data21 === "tcp"))){
const err30 = {instancePath:instancePath+"/endpoints/" + i2+"/protocol",schemaPath:"#/properties/endpoints/items/properties/protocol/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.protocol.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.endpoints.items.properties.protocol.enum,parentSchema:schema31.properties.endpoints.items.properties.protocol,data:data21};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data15.tls !== undefined){
let data22 = data15.tls;
if(typeof data22 !== "string"){
const err31 = {instancePath:instancePath+"/endpoints/" + i2+"/tls",schemaPath:"#/properties/endpoints/items/properties/tls/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.tls.type,parentSchema:schema31.properties.endpoints.items.properties.tls,data:data22};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(!(((data22 === "skip") || (data22 === "terminate")) || (data22 === "passthrough"))){
const err32 = {instancePath:instancePath+"/endpoints/" + i2+"/tls",schemaPath:"#/properties/endpoints/items/properties/tls/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.tls.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.endpoints.items.properties.tls.enum,parentSchema:schema31.properties.endpoints.items.properties.tls,data:data22};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data15.enforcement !== undefined){
let data23 = data15.enforcement;
if(typeof data23 !== "string"){
const err33 = {instancePath:instancePath+"/endpoints/" + i2+"/enforcement",schemaPath:"#/properties/endpoints/items/properties/enforcement/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.enforcement.type,parentSchema:schema31.properties.endpoints.items.properties.enforcement,data:data23};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(!((data23 === "enforce") || (data23 === "audit"))){
const err34 = {instancePath:instancePath+"/endpoints/" + i2+"/enforcement",schemaPath:"#/properties/endpoints/items/properties/enforcement/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.enforcement.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.endpoints.items.properties.enforcement.enum,parentSchema:schema31.properties.endpoints.items.properties.enforcement,data:data23};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data15.access !== undefined){
let data24 = data15.access;
if(typeof data24 !== "string"){
const err35 = {instancePath:instancePath+"/endpoints/" + i2+"/access",schemaPath:"#/properties/endpoints/items/properties/access/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.access.type,parentSchema:schema31.properties.endpoints.items.properties.access,data:data24};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(!(((data24 === "read-only") || (data24 === "read-write")) || (data24 === "full"))){
const err36 = {instancePath:instancePath+"/endpoints/" + i2+"/access",schemaPath:"#/properties/endpoints/items/properties/access/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.access.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.endpoints.items.properties.access.enum,parentSchema:schema31.properties.endpoints.items.properties.access,data:data24};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data15.rules !== undefined){
let data25 = data15.rules;
if(Array.isArray(data25)){
if(data25.length < 1){
const err37 = {instancePath:instancePath+"/endpoints/" + i2+"/rules",schemaPath:"#/properties/endpoints/items/properties/rules/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.endpoints.items.properties.rules,data:data25};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
const len4 = data25.length;
for(let i4=0; i4<len4; i4++){
let data26 = data25[i4];
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
if(data26.allow === undefined){
const err38 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4,schemaPath:"#/properties/endpoints/items/properties/rules/items/required",keyword:"required",params:{missingProperty: "allow"},message:"must have required property '"+"allow"+"'",schema:schema31.properties.endpoints.items.properties.rules.items.required,parentSchema:schema31.properties.endpoints.items.properties.rules.items,data:data26};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
for(const key3 in data26){
if(!(key3 === "allow")){
const err39 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4,schemaPath:"#/properties/endpoints/items/properties/rules/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.endpoints.items.properties.rules.items,data:data26};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data26.allow !== undefined){
let data27 = data26.allow;
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(Object.keys(data27).length < 1){
const err40 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow",schemaPath:"#/$defs/rule/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema32,data:data27};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
for(const key4 in data27){
if(!((((((key4 === "method") || (key4 === "path")) || (key4 === "query")) || (key4 === "operation_type")) || (key4 === "operation_name")) || (key4 === "fields"))){
const err41 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow",schemaPath:"#/$defs/rule/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data27};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data27.method !== undefined){
let data28 = data27.method;
if(typeof data28 !== "string"){
const err42 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/method",schemaPath:"#/$defs/rule/properties/method/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.method.type,parentSchema:schema32.properties.method,data:data28};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data27.path !== undefined){
let data29 = data27.path;
if(typeof data29 !== "string"){
const err43 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/path",schemaPath:"#/$defs/rule/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.path.type,parentSchema:schema32.properties.path,data:data29};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data27.query !== undefined){
let data30 = data27.query;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key5 in data30){
let data31 = data30[key5];
const _errs75 = errors;
let valid17 = false;
const _errs76 = errors;
if(typeof data31 !== "string"){
const err44 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.query.additionalProperties.anyOf[0].type,parentSchema:schema32.properties.query.additionalProperties.anyOf[0],data:data31};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var _valid0 = _errs76 === errors;
valid17 = valid17 || _valid0;
const _errs78 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.any === undefined){
const err45 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/required",keyword:"required",params:{missingProperty: "any"},message:"must have required property '"+"any"+"'",schema:schema32.properties.query.additionalProperties.anyOf[1].required,parentSchema:schema32.properties.query.additionalProperties.anyOf[1],data:data31};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
for(const key6 in data31){
if(!(key6 === "any")){
const err46 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema32.properties.query.additionalProperties.anyOf[1],data:data31};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data31.any !== undefined){
let data32 = data31.any;
if(Array.isArray(data32)){
const len5 = data32.length;
for(let i5=0; i5<len5; i5++){
let data33 = data32[i5];
if(typeof data33 !== "string"){
const err47 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/any/" + i5,schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/properties/any/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.query.additionalProperties.anyOf[1].properties.any.items.type,parentSchema:schema32.properties.query.additionalProperties.anyOf[1].properties.any.items,data:data33};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
}
else {
const err48 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/any",schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/properties/any/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.properties.query.additionalProperties.anyOf[1].properties.any.type,parentSchema:schema32.properties.query.additionalProperties.anyOf[1].properties.any,data:data32};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
}
else {
const err49 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.properties.query.additionalProperties.anyOf[1].type,parentSchema:schema32.properties.query.additionalProperties.anyOf[1],data:data31};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var _valid0 = _errs78 === errors;
valid17 = valid17 || _valid0;
if(!valid17){
const err50 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema32.properties.query.additionalProperties.anyOf,parentSchema:schema32.properties.query.additionalProperties,data:data31};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
else {
errors = _errs75;
if(vErrors !== null){
if(_errs75){
vErrors.length = _errs75;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err51 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/query",schemaPath:"#/$defs/rule/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.properties.query.type,parentSchema:schema32.properties.query,data:data30};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data27.operation_type !== undefined){
let data34 = data27.operation_type;
if(typeof data34 !== "string"){
const err52 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/operation_type",schemaPath:"#/$defs/rule/properties/operation_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.operation_type.type,parentSchema:schema32.properties.operation_type,data:data34};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
if(!((((data34 === "query") || (data34 === "mutation")) || (data34 === "subscription")) || (data34 === "*"))){
const err53 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/operation_type",schemaPath:"#/$defs/rule/properties/operation_type/enum",keyword:"enum",params:{allowedValues: schema32.properties.operation_type.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.operation_type.enum,parentSchema:schema32.properties.operation_type,data:data34};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data27.operation_name !== undefined){
let data35 = data27.operation_name;
if(typeof data35 !== "string"){
const err54 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/operation_name",schemaPath:"#/$defs/rule/properties/operation_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.operation_name.type,parentSchema:schema32.properties.operation_name,data:data35};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data27.fields !== undefined){
let data36 = data27.fields;
if(Array.isArray(data36)){
const len6 = data36.length;
for(let i6=0; i6<len6; i6++){
let data37 = data36[i6];
if(typeof data37 !== "string"){
const err55 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/fields/" + i6,schemaPath:"#/$defs/rule/properties/fields/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.fields.items.type,parentSchema:schema32.properties.fields.items,data:data37};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
else {
const err56 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow/fields",schemaPath:"#/$defs/rule/properties/fields/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.properties.fields.type,parentSchema:schema32.properties.fields,data:data36};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
}
else {
const err57 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4+"/allow",schemaPath:"#/$defs/rule/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data27};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
}
else {
const err58 = {instancePath:instancePath+"/endpoints/" + i2+"/rules/" + i4,schemaPath:"#/properties/endpoints/items/properties/rules/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.endpoints.items.properties.rules.items.type,parentSchema:schema31.properties.endpoints.items.properties.rules.items,data:data26};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
}
else {
const err59 = {instancePath:instancePath+"/endpoints/" + i2+"/rules",schemaPath:"#/properties/endpoints/items/properties/rules/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.endpoints.items.properties.rules.type,parentSchema:schema31.properties.endpoints.items.properties.rules,data:data25};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data15.deny_rules !== undefined){
let data38 = data15.deny_rules;
if(Array.isArray(data38)){
const len7 = data38.length;
for(let i7=0; i7<len7; i7++){
let data39 = data38[i7];
if(data39 && typeof data39 == "object" && !Array.isArray(data39)){
if(Object.keys(data39).length < 1){
const err60 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7,schemaPath:"#/$defs/rule/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema32,data:data39};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
for(const key7 in data39){
if(!((((((key7 === "method") || (key7 === "path")) || (key7 === "query")) || (key7 === "operation_type")) || (key7 === "operation_name")) || (key7 === "fields"))){
const err61 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7,schemaPath:"#/$defs/rule/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data39};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data39.method !== undefined){
let data40 = data39.method;
if(typeof data40 !== "string"){
const err62 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/method",schemaPath:"#/$defs/rule/properties/method/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.method.type,parentSchema:schema32.properties.method,data:data40};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data39.path !== undefined){
let data41 = data39.path;
if(typeof data41 !== "string"){
const err63 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/path",schemaPath:"#/$defs/rule/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.path.type,parentSchema:schema32.properties.path,data:data41};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data39.query !== undefined){
let data42 = data39.query;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
for(const key8 in data42){
let data43 = data42[key8];
const _errs108 = errors;
let valid28 = false;
const _errs109 = errors;
if(typeof data43 !== "string"){
const err64 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.query.additionalProperties.anyOf[0].type,parentSchema:schema32.properties.query.additionalProperties.anyOf[0],data:data43};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var _valid1 = _errs109 === errors;
valid28 = valid28 || _valid1;
const _errs111 = errors;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(data43.any === undefined){
const err65 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/required",keyword:"required",params:{missingProperty: "any"},message:"must have required property '"+"any"+"'",schema:schema32.properties.query.additionalProperties.anyOf[1].required,parentSchema:schema32.properties.query.additionalProperties.anyOf[1],data:data43};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
for(const key9 in data43){
if(!(key9 === "any")){
const err66 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema32.properties.query.additionalProperties.anyOf[1],data:data43};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data43.any !== undefined){
let data44 = data43.any;
if(Array.isArray(data44)){
const len8 = data44.length;
for(let i8=0; i8<len8; i8++){
let data45 = data44[i8];
if(typeof data45 !== "string"){
const err67 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1")+"/any/" + i8,schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/properties/any/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.query.additionalProperties.anyOf[1].properties.any.items.type,parentSchema:schema32.properties.query.additionalProperties.anyOf[1].properties.any.items,data:data45};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
}
else {
const err68 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1")+"/any",schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/properties/any/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.properties.query.additionalProperties.anyOf[1].properties.any.type,parentSchema:schema32.properties.query.additionalProperties.anyOf[1].properties.any,data:data44};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
}
else {
const err69 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.properties.query.additionalProperties.anyOf[1].type,parentSchema:schema32.properties.query.additionalProperties.anyOf[1],data:data43};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var _valid1 = _errs111 === errors;
valid28 = valid28 || _valid1;
if(!valid28){
const err70 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/rule/properties/query/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema32.properties.query.additionalProperties.anyOf,parentSchema:schema32.properties.query.additionalProperties,data:data43};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
else {
errors = _errs108;
if(vErrors !== null){
if(_errs108){
vErrors.length = _errs108;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err71 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/query",schemaPath:"#/$defs/rule/properties/query/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.properties.query.type,parentSchema:schema32.properties.query,data:data42};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data39.operation_type !== undefined){
let data46 = data39.operation_type;
if(typeof data46 !== "string"){
const err72 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/operation_type",schemaPath:"#/$defs/rule/properties/operation_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.operation_type.type,parentSchema:schema32.properties.operation_type,data:data46};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(!((((data46 === "query") || (data46 === "mutation")) || (data46 === "subscription")) || (data46 === "*"))){
const err73 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/operation_type",schemaPath:"#/$defs/rule/properties/operation_type/enum",keyword:"enum",params:{allowedValues: schema32.properties.operation_type.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.operation_type.enum,parentSchema:schema32.properties.operation_type,data:data46};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data39.operation_name !== undefined){
let data47 = data39.operation_name;
if(typeof data47 !== "string"){
const err74 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/operation_name",schemaPath:"#/$defs/rule/properties/operation_name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.operation_name.type,parentSchema:schema32.properties.operation_name,data:data47};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data39.fields !== undefined){
let data48 = data39.fields;
if(Array.isArray(data48)){
const len9 = data48.length;
for(let i9=0; i9<len9; i9++){
let data49 = data48[i9];
if(typeof data49 !== "string"){
const err75 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/fields/" + i9,schemaPath:"#/$defs/rule/properties/fields/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.fields.items.type,parentSchema:schema32.properties.fields.items,data:data49};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
}
else {
const err76 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7+"/fields",schemaPath:"#/$defs/rule/properties/fields/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.properties.fields.type,parentSchema:schema32.properties.fields,data:data48};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
}
else {
const err77 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules/" + i7,schemaPath:"#/$defs/rule/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data39};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
}
else {
const err78 = {instancePath:instancePath+"/endpoints/" + i2+"/deny_rules",schemaPath:"#/properties/endpoints/items/properties/deny_rules/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.endpoints.items.properties.deny_rules.type,parentSchema:schema31.properties.endpoints.items.properties.deny_rules,data:data38};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data15.allowed_ips !== undefined){
let data50 = data15.allowed_ips;
if(Array.isArray(data50)){
const len10 = data50.length;
for(let i10=0; i10<len10; i10++){
let data51 = data50[i10];
if(typeof data51 !== "string"){
const err79 = {instancePath:instancePath+"/endpoints/" + i2+"/allowed_ips/" + i10,schemaPath:"#/properties/endpoints/items/properties/allowed_ips/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.allowed_ips.items.type,parentSchema:schema31.properties.endpoints.items.properties.allowed_ips.items,data:data51};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
}
else {
const err80 = {instancePath:instancePath+"/endpoints/" + i2+"/allowed_ips",schemaPath:"#/properties/endpoints/items/properties/allowed_ips/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.endpoints.items.properties.allowed_ips.type,parentSchema:schema31.properties.endpoints.items.properties.allowed_ips,data:data50};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data15.allow_encoded_slash !== undefined){
let data52 = data15.allow_encoded_slash;
if(typeof data52 !== "boolean"){
const err81 = {instancePath:instancePath+"/endpoints/" + i2+"/allow_encoded_slash",schemaPath:"#/properties/endpoints/items/properties/allow_encoded_slash/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.endpoints.items.properties.allow_encoded_slash.type,parentSchema:schema31.properties.endpoints.items.properties.allow_encoded_slash,data:data52};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data15.graphql_max_body_bytes !== undefined){
let data53 = data15.graphql_max_body_bytes;
if(!(((typeof data53 == "number") && (!(data53 % 1) && !isNaN(data53))) && (isFinite(data53)))){
const err82 = {instancePath:instancePath+"/endpoints/" + i2+"/graphql_max_body_bytes",schemaPath:"#/properties/endpoints/items/properties/graphql_max_body_bytes/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.endpoints.items.properties.graphql_max_body_bytes.type,parentSchema:schema31.properties.endpoints.items.properties.graphql_max_body_bytes,data:data53};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if((typeof data53 == "number") && (isFinite(data53))){
if(data53 > 4194304 || isNaN(data53)){
const err83 = {instancePath:instancePath+"/endpoints/" + i2+"/graphql_max_body_bytes",schemaPath:"#/properties/endpoints/items/properties/graphql_max_body_bytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4194304},message:"must be <= 4194304",schema:4194304,parentSchema:schema31.properties.endpoints.items.properties.graphql_max_body_bytes,data:data53};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data53 < 1 || isNaN(data53)){
const err84 = {instancePath:instancePath+"/endpoints/" + i2+"/graphql_max_body_bytes",schemaPath:"#/properties/endpoints/items/properties/graphql_max_body_bytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.endpoints.items.properties.graphql_max_body_bytes,data:data53};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
}
if(data15.credential_binding !== undefined){
let data54 = data15.credential_binding;
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
if(data54.provider === undefined){
const err85 = {instancePath:instancePath+"/endpoints/" + i2+"/credential_binding",schemaPath:"#/properties/endpoints/items/properties/credential_binding/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema31.properties.endpoints.items.properties.credential_binding.required,parentSchema:schema31.properties.endpoints.items.properties.credential_binding,data:data54};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
for(const key10 in data54){
if(!(key10 === "provider")){
const err86 = {instancePath:instancePath+"/endpoints/" + i2+"/credential_binding",schemaPath:"#/properties/endpoints/items/properties/credential_binding/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.endpoints.items.properties.credential_binding,data:data54};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data54.provider !== undefined){
let data55 = data54.provider;
if(typeof data55 !== "string"){
const err87 = {instancePath:instancePath+"/endpoints/" + i2+"/credential_binding/provider",schemaPath:"#/properties/endpoints/items/properties/credential_binding/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.endpoints.items.properties.credential_binding.properties.provider.type,parentSchema:schema31.properties.endpoints.items.properties.credential_binding.properties.provider,data:data55};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
}
else {
const err88 = {instancePath:instancePath+"/endpoints/" + i2+"/credential_binding",schemaPath:"#/properties/endpoints/items/properties/credential_binding/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.endpoints.items.properties.credential_binding.type,parentSchema:schema31.properties.endpoints.items.properties.credential_binding,data:data54};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
}
else {
const err89 = {instancePath:instancePath+"/endpoints/" + i2,schemaPath:"#/properties/endpoints/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.endpoints.items.type,parentSchema:schema31.properties.endpoints.items,data:data15};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
}
else {
const err90 = {instancePath:instancePath+"/endpoints",schemaPath:"#/properties/endpoints/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.endpoints.type,parentSchema:schema31.properties.endpoints,data:data14};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data.binaries !== undefined){
let data56 = data.binaries;
if(Array.isArray(data56)){
const len11 = data56.length;
for(let i11=0; i11<len11; i11++){
let data57 = data56[i11];
if((typeof data57 !== "string") && (!(data57 && typeof data57 == "object" && !Array.isArray(data57)))){
const err91 = {instancePath:instancePath+"/binaries/" + i11,schemaPath:"#/properties/binaries/items/type",keyword:"type",params:{type: schema31.properties.binaries.items.type},message:"must be string,object",schema:schema31.properties.binaries.items.type,parentSchema:schema31.properties.binaries.items,data:data57};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
}
else {
const err92 = {instancePath:instancePath+"/binaries",schemaPath:"#/properties/binaries/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.binaries.type,parentSchema:schema31.properties.binaries,data:data56};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
}
else {
const err93 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
