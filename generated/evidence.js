// Generated from schemas/evidence.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Evidence","type":"object","required":["version","sha","complete","carried_from","requirements"],"properties":{"version":{"const":1},"sha":{"type":"string","pattern":"^[0-9a-f]{40,64}$"},"complete":{"type":"boolean"},"carried_from":{"type":["string","null"]},"requirements":{"type":"object","additionalProperties":{"title":"EvidenceRow","type":"object","required":["status","tests"],"properties":{"status":{"enum":["pass","fail","incomplete","untested"]},"tests":{"type":"array","items":{"title":"EvidenceTest","type":"object","required":["classname","name","result"],"properties":{"classname":{"type":"string"},"name":{"type":"string"},"result":{"enum":["pass","fail","skipped","unexecuted"]}}}}}}}}};
const pattern4 = new RegExp("^[0-9a-f]{40,64}$", "u");
const emptyObj0 = Object.create(null);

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
if(data.version === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.sha === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha"},message:"must have required property '"+"sha"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.complete === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "complete"},message:"must have required property '"+"complete"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.carried_from === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "carried_from"},message:"must have required property '"+"carried_from"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.requirements === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.version !== undefined){
let data0 = data.version;
if(1 !== data0){
const err5 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.sha !== undefined){
let data1 = data.sha;
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
const err6 = {instancePath:instancePath+"/sha",schemaPath:"#/properties/sha/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{40,64}$"},message:"must match pattern \""+"^[0-9a-f]{40,64}$"+"\"",schema:"^[0-9a-f]{40,64}$",parentSchema:schema31.properties.sha,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/sha",schemaPath:"#/properties/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.sha.type,parentSchema:schema31.properties.sha,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.complete !== undefined){
let data2 = data.complete;
if(typeof data2 !== "boolean"){
const err8 = {instancePath:instancePath+"/complete",schemaPath:"#/properties/complete/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.complete.type,parentSchema:schema31.properties.complete,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.carried_from !== undefined){
let data3 = data.carried_from;
if((typeof data3 !== "string") && (data3 !== null)){
const err9 = {instancePath:instancePath+"/carried_from",schemaPath:"#/properties/carried_from/type",keyword:"type",params:{type: schema31.properties.carried_from.type},message:"must be string,null",schema:schema31.properties.carried_from.type,parentSchema:schema31.properties.carried_from,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.requirements !== undefined){
let data4 = data.requirements;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key0 in data4){
let data5 = data4[key0];
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.status === undefined){
const err10 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/requirements/additionalProperties/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema31.properties.requirements.additionalProperties.required,parentSchema:schema31.properties.requirements.additionalProperties,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5.tests === undefined){
const err11 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/requirements/additionalProperties/required",keyword:"required",params:{missingProperty: "tests"},message:"must have required property '"+"tests"+"'",schema:schema31.properties.requirements.additionalProperties.required,parentSchema:schema31.properties.requirements.additionalProperties,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data5.status !== undefined){
let data6 = data5.status;
if(!((((data6 === "pass") || (data6 === "fail")) || (data6 === "incomplete")) || (data6 === "untested"))){
const err12 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/status",schemaPath:"#/properties/requirements/additionalProperties/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.requirements.additionalProperties.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.requirements.additionalProperties.properties.status.enum,parentSchema:schema31.properties.requirements.additionalProperties.properties.status,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data5.tests !== undefined){
let data7 = data5.tests;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.classname === undefined){
const err13 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0,schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/required",keyword:"required",params:{missingProperty: "classname"},message:"must have required property '"+"classname"+"'",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.required,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items,data:data8};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data8.name === undefined){
const err14 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0,schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.required,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data8.result === undefined){
const err15 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0,schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/required",keyword:"required",params:{missingProperty: "result"},message:"must have required property '"+"result"+"'",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.required,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items,data:data8};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data8.classname !== undefined){
let data9 = data8.classname;
if(typeof data9 !== "string"){
const err16 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0+"/classname",schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/properties/classname/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.properties.classname.type,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items.properties.classname,data:data9};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data8.name !== undefined){
let data10 = data8.name;
if(typeof data10 !== "string"){
const err17 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0+"/name",schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.properties.name.type,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items.properties.name,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data8.result !== undefined){
let data11 = data8.result;
if(!((((data11 === "pass") || (data11 === "fail")) || (data11 === "skipped")) || (data11 === "unexecuted"))){
const err18 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0+"/result",schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/properties/result/enum",keyword:"enum",params:{allowedValues: schema31.properties.requirements.additionalProperties.properties.tests.items.properties.result.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.properties.result.enum,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items.properties.result,data:data11};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests/" + i0,schemaPath:"#/properties/requirements/additionalProperties/properties/tests/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.requirements.additionalProperties.properties.tests.items.type,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests.items,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tests",schemaPath:"#/properties/requirements/additionalProperties/properties/tests/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.requirements.additionalProperties.properties.tests.type,parentSchema:schema31.properties.requirements.additionalProperties.properties.tests,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/requirements/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/requirements/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.requirements.additionalProperties.type,parentSchema:schema31.properties.requirements.additionalProperties,data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/requirements",schemaPath:"#/properties/requirements/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.requirements.type,parentSchema:schema31.properties.requirements,data:data4};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"version":true,"sha":true,"complete":true,"carried_from":true,"requirements":true})});
