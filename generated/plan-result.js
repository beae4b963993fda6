// Generated from builtin/schemas/plan-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"PlanResult","type":"object","additionalProperties":false,"required":["issues"],"properties":{"issues":{"type":"array","minItems":1,"maxItems":50,"items":{"type":"object","additionalProperties":false,"required":["key","title","requirements","paths","order","why"],"properties":{"key":{"type":"string","pattern":"^[a-z][a-z0-9-]{0,39}$"},"title":{"type":"string","minLength":1,"maxLength":200},"requirements":{"type":"array","minItems":1,"maxItems":5,"items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"}},"paths":{"type":"array","minItems":1,"maxItems":30,"items":{"type":"string","minLength":1,"maxLength":300}},"depends_on":{"type":"array","maxItems":50,"items":{"anyOf":[{"type":"string","minLength":1,"maxLength":40},{"type":"integer","minimum":1}]}},"order":{"type":"integer","minimum":0,"maximum":1000},"why":{"type":"string","minLength":1,"maxLength":1000}}}}}};
const pattern4 = new RegExp("^[a-z][a-z0-9-]{0,39}$", "u");
const pattern5 = new RegExp("^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$", "u");
const func1 = (ucs2length.default ?? ucs2length);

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
if(data.issues === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "issues"},message:"must have required property '"+"issues"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(key0 === "issues")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.issues !== undefined){
let data0 = data.issues;
if(Array.isArray(data0)){
if(data0.length > 50){
const err2 = {instancePath:instancePath+"/issues",schemaPath:"#/properties/issues/maxItems",keyword:"maxItems",params:{limit: 50},message:"must NOT have more than 50 items",schema:50,parentSchema:schema31.properties.issues,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/issues",schemaPath:"#/properties/issues/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.issues,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.key === undefined){
const err4 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'",schema:schema31.properties.issues.items.required,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.title === undefined){
const err5 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.properties.issues.items.required,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.requirements === undefined){
const err6 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.properties.issues.items.required,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data1.paths === undefined){
const err7 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/required",keyword:"required",params:{missingProperty: "paths"},message:"must have required property '"+"paths"+"'",schema:schema31.properties.issues.items.required,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data1.order === undefined){
const err8 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/required",keyword:"required",params:{missingProperty: "order"},message:"must have required property '"+"order"+"'",schema:schema31.properties.issues.items.required,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data1.why === undefined){
const err9 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/required",keyword:"required",params:{missingProperty: "why"},message:"must have required property '"+"why"+"'",schema:schema31.properties.issues.items.required,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
for(const key1 in data1){
if(!(((((((key1 === "key") || (key1 === "title")) || (key1 === "requirements")) || (key1 === "paths")) || (key1 === "depends_on")) || (key1 === "order")) || (key1 === "why"))){
const err10 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data1.key !== undefined){
let data2 = data1.key;
if(typeof data2 === "string"){
if(!pattern4.test(data2)){
const err11 = {instancePath:instancePath+"/issues/" + i0+"/key",schemaPath:"#/properties/issues/items/properties/key/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9-]{0,39}$"},message:"must match pattern \""+"^[a-z][a-z0-9-]{0,39}$"+"\"",schema:"^[a-z][a-z0-9-]{0,39}$",parentSchema:schema31.properties.issues.items.properties.key,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/issues/" + i0+"/key",schemaPath:"#/properties/issues/items/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.issues.items.properties.key.type,parentSchema:schema31.properties.issues.items.properties.key,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data1.title !== undefined){
let data3 = data1.title;
if(typeof data3 === "string"){
if(func1(data3) > 200){
const err13 = {instancePath:instancePath+"/issues/" + i0+"/title",schemaPath:"#/properties/issues/items/properties/title/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema31.properties.issues.items.properties.title,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(func1(data3) < 1){
const err14 = {instancePath:instancePath+"/issues/" + i0+"/title",schemaPath:"#/properties/issues/items/properties/title/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.issues.items.properties.title,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/issues/" + i0+"/title",schemaPath:"#/properties/issues/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.issues.items.properties.title.type,parentSchema:schema31.properties.issues.items.properties.title,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data1.requirements !== undefined){
let data4 = data1.requirements;
if(Array.isArray(data4)){
if(data4.length > 5){
const err16 = {instancePath:instancePath+"/issues/" + i0+"/requirements",schemaPath:"#/properties/issues/items/properties/requirements/maxItems",keyword:"maxItems",params:{limit: 5},message:"must NOT have more than 5 items",schema:5,parentSchema:schema31.properties.issues.items.properties.requirements,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data4.length < 1){
const err17 = {instancePath:instancePath+"/issues/" + i0+"/requirements",schemaPath:"#/properties/issues/items/properties/requirements/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.issues.items.properties.requirements,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
if(typeof data5 === "string"){
if(!pattern5.test(data5)){
const err18 = {instancePath:instancePath+"/issues/" + i0+"/requirements/" + i1,schemaPath:"#/properties/issues/items/properties/requirements/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.issues.items.properties.requirements.items,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/issues/" + i0+"/requirements/" + i1,schemaPath:"#/properties/issues/items/properties/requirements/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.issues.items.properties.requirements.items.type,parentSchema:schema31.properties.issues.items.properties.requirements.items,data:data5};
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
const err20 = {instancePath:instancePath+"/issues/" + i0+"/requirements",schemaPath:"#/properties/issues/items/properties/requirements/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.issues.items.properties.requirements.type,parentSchema:schema31.properties.issues.items.properties.requirements,data:data4};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data1.paths !== undefined){
let data6 = data1.paths;
if(Array.isArray(data6)){
if(data6.length > 30){
const err21 = {instancePath:instancePath+"/issues/" + i0+"/paths",schemaPath:"#/properties/issues/items/properties/paths/maxItems",keyword:"maxItems",params:{limit: 30},message:"must NOT have more than 30 items",schema:30,parentSchema:schema31.properties.issues.items.properties.paths,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data6.length < 1){
const err22 = {instancePath:instancePath+"/issues/" + i0+"/paths",schemaPath:"#/properties/issues/items/properties/paths/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.issues.items.properties.paths,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const len2 = data6.length;
for(let i2=0; i2<len2; i2++){
let data7 = data6[i2];
if(typeof data7 === "string"){
if(func1(data7) > 300){
const err23 = {instancePath:instancePath+"/issues/" + i0+"/paths/" + i2,schemaPath:"#/properties/issues/items/properties/paths/items/maxLength",keyword:"maxLength",params:{limit: 300},message:"must NOT have more than 300 characters",schema:300,parentSchema:schema31.properties.issues.items.properties.paths.items,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(func1(data7) < 1){
const err24 = {instancePath:instancePath+"/issues/" + i0+"/paths/" + i2,schemaPath:"#/properties/issues/items/properties/paths/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.issues.items.properties.paths.items,data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/issues/" + i0+"/paths/" + i2,schemaPath:"#/properties/issues/items/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.issues.items.properties.paths.items.type,parentSchema:schema31.properties.issues.items.properties.paths.items,data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/issues/" + i0+"/paths",schemaPath:"#/properties/issues/items/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.issues.items.properties.paths.type,parentSchema:schema31.properties.issues.items.properties.paths,data:data6};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data1.depends_on !== undefined){
let data8 = data1.depends_on;
if(Array.isArray(data8)){
if(data8.length > 50){
const err27 = {instancePath:instancePath+"/issues/" + i0+"/depends_on",schemaPath:"#/properties/issues/items/properties/depends_on/maxItems",keyword:"maxItems",params:{limit: 50},message:"must NOT have more than 50 items",schema:50,parentSchema:schema31.properties.issues.items.properties.depends_on,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
const len3 = data8.length;
for(let i3=0; i3<len3; i3++){
let data9 = data8[i3];
const _errs22 = errors;
let valid10 = false;
const _errs23 = errors;
if(typeof data9 === "string"){
if(func1(data9) > 40){
const err28 = {instancePath:instancePath+"/issues/" + i0+"/depends_on/" + i3,schemaPath:"#/properties/issues/items/properties/depends_on/items/anyOf/0/maxLength",keyword:"maxLength",params:{limit: 40},message:"must NOT have more than 40 characters",schema:40,parentSchema:schema31.properties.issues.items.properties.depends_on.items.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(func1(data9) < 1){
const err29 = {instancePath:instancePath+"/issues/" + i0+"/depends_on/" + i3,schemaPath:"#/properties/issues/items/properties/depends_on/items/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.issues.items.properties.depends_on.items.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/issues/" + i0+"/depends_on/" + i3,schemaPath:"#/properties/issues/items/properties/depends_on/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.issues.items.properties.depends_on.items.anyOf[0].type,parentSchema:schema31.properties.issues.items.properties.depends_on.items.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var _valid0 = _errs23 === errors;
valid10 = valid10 || _valid0;
const _errs25 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err31 = {instancePath:instancePath+"/issues/" + i0+"/depends_on/" + i3,schemaPath:"#/properties/issues/items/properties/depends_on/items/anyOf/1/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.issues.items.properties.depends_on.items.anyOf[1].type,parentSchema:schema31.properties.issues.items.properties.depends_on.items.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 < 1 || isNaN(data9)){
const err32 = {instancePath:instancePath+"/issues/" + i0+"/depends_on/" + i3,schemaPath:"#/properties/issues/items/properties/depends_on/items/anyOf/1/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.issues.items.properties.depends_on.items.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
var _valid0 = _errs25 === errors;
valid10 = valid10 || _valid0;
if(!valid10){
const err33 = {instancePath:instancePath+"/issues/" + i0+"/depends_on/" + i3,schemaPath:"#/properties/issues/items/properties/depends_on/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema31.properties.issues.items.properties.depends_on.items.anyOf,parentSchema:schema31.properties.issues.items.properties.depends_on.items,data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
else {
errors = _errs22;
if(vErrors !== null){
if(_errs22){
vErrors.length = _errs22;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err34 = {instancePath:instancePath+"/issues/" + i0+"/depends_on",schemaPath:"#/properties/issues/items/properties/depends_on/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.issues.items.properties.depends_on.type,parentSchema:schema31.properties.issues.items.properties.depends_on,data:data8};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data1.order !== undefined){
let data10 = data1.order;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err35 = {instancePath:instancePath+"/issues/" + i0+"/order",schemaPath:"#/properties/issues/items/properties/order/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.issues.items.properties.order.type,parentSchema:schema31.properties.issues.items.properties.order,data:data10};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 1000 || isNaN(data10)){
const err36 = {instancePath:instancePath+"/issues/" + i0+"/order",schemaPath:"#/properties/issues/items/properties/order/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema31.properties.issues.items.properties.order,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data10 < 0 || isNaN(data10)){
const err37 = {instancePath:instancePath+"/issues/" + i0+"/order",schemaPath:"#/properties/issues/items/properties/order/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.issues.items.properties.order,data:data10};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
if(data1.why !== undefined){
let data11 = data1.why;
if(typeof data11 === "string"){
if(func1(data11) > 1000){
const err38 = {instancePath:instancePath+"/issues/" + i0+"/why",schemaPath:"#/properties/issues/items/properties/why/maxLength",keyword:"maxLength",params:{limit: 1000},message:"must NOT have more than 1000 characters",schema:1000,parentSchema:schema31.properties.issues.items.properties.why,data:data11};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(func1(data11) < 1){
const err39 = {instancePath:instancePath+"/issues/" + i0+"/why",schemaPath:"#/properties/issues/items/properties/why/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.issues.items.properties.why,data:data11};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/issues/" + i0+"/why",schemaPath:"#/properties/issues/items/properties/why/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.issues.items.properties.why.type,parentSchema:schema31.properties.issues.items.properties.why,data:data11};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
else {
const err41 = {instancePath:instancePath+"/issues/" + i0,schemaPath:"#/properties/issues/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.issues.items.type,parentSchema:schema31.properties.issues.items,data:data1};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/issues",schemaPath:"#/properties/issues/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.issues.type,parentSchema:schema31.properties.issues,data:data0};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
