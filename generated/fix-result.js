// Generated from builtin/schemas/fix-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"FixResult","type":"object","additionalProperties":false,"required":["summary","actions"],"properties":{"summary":{"type":"string","minLength":1,"maxLength":4096},"actions":{"type":"array","maxItems":500,"items":{"title":"Answer","type":"object","additionalProperties":false,"required":["type","finding"],"properties":{"type":{"enum":["fix","disagree"]},"finding":{"type":"string","minLength":1,"maxLength":256},"description":{"type":"string","minLength":1,"maxLength":2048},"reason":{"type":"string","minLength":1,"maxLength":2048},"path":{"type":"string","maxLength":512}},"if":{"properties":{"type":{"const":"fix"}}},"then":{"required":["description"]},"else":{"required":["reason"]}}},"decision_points":{"type":"array","maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["description","rationale"],"properties":{"description":{"type":"string","maxLength":2048},"rationale":{"type":"string","maxLength":2048},"alternatives":{"type":"array","maxItems":20,"items":{"type":"string","maxLength":256}}}}},"strategy_change":{"type":["string","null"],"maxLength":2048},"pr_number":{"type":"integer"},"trigger_source":{"enum":["bot","human"]},"iteration":{"type":"integer"},"tests_passed":{"type":"boolean"},"files_changed":{"type":"array","items":{"type":"string"}}}};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (ucs2length.default ?? ucs2length);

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
if(data.summary === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.actions === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "actions"},message:"must have required property '"+"actions"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.summary !== undefined){
let data0 = data.summary;
if(typeof data0 === "string"){
if(func2(data0) > 4096){
const err3 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/maxLength",keyword:"maxLength",params:{limit: 4096},message:"must NOT have more than 4096 characters",schema:4096,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(func2(data0) < 1){
const err4 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.summary.type,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.actions !== undefined){
let data1 = data.actions;
if(Array.isArray(data1)){
if(data1.length > 500){
const err6 = {instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/maxItems",keyword:"maxItems",params:{limit: 500},message:"must NOT have more than 500 items",schema:500,parentSchema:schema31.properties.actions,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
const _errs8 = errors;
let valid3 = true;
const _errs9 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.type !== undefined){
if("fix" !== data2.type){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
var _valid0 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid0){
const _errs11 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.description === undefined){
const err8 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/then/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'",schema:schema31.properties.actions.items.then.required,parentSchema:schema31.properties.actions.items.then,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var _valid0 = _errs11 === errors;
valid3 = _valid0;
ifClause0 = "then";
}
else {
const _errs12 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.reason === undefined){
const err9 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/else/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema31.properties.actions.items.else.required,parentSchema:schema31.properties.actions.items.else,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
var _valid0 = _errs12 === errors;
valid3 = _valid0;
ifClause0 = "else";
}
if(!valid3){
const err10 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/if",keyword:"if",params:{failingKeyword: ifClause0},message:"must match \""+ifClause0+"\" schema",schema:schema31.properties.actions.items.if,parentSchema:schema31.properties.actions.items,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.type === undefined){
const err11 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.properties.actions.items.required,parentSchema:schema31.properties.actions.items,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data2.finding === undefined){
const err12 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/required",keyword:"required",params:{missingProperty: "finding"},message:"must have required property '"+"finding"+"'",schema:schema31.properties.actions.items.required,parentSchema:schema31.properties.actions.items,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
for(const key1 in data2){
if(!(((((key1 === "type") || (key1 === "finding")) || (key1 === "description")) || (key1 === "reason")) || (key1 === "path"))){
const err13 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.actions.items,data:data2};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data2.type !== undefined){
let data4 = data2.type;
if(!((data4 === "fix") || (data4 === "disagree"))){
const err14 = {instancePath:instancePath+"/actions/" + i0+"/type",schemaPath:"#/properties/actions/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema31.properties.actions.items.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.actions.items.properties.type.enum,parentSchema:schema31.properties.actions.items.properties.type,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data2.finding !== undefined){
let data5 = data2.finding;
if(typeof data5 === "string"){
if(func2(data5) > 256){
const err15 = {instancePath:instancePath+"/actions/" + i0+"/finding",schemaPath:"#/properties/actions/items/properties/finding/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters",schema:256,parentSchema:schema31.properties.actions.items.properties.finding,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(func2(data5) < 1){
const err16 = {instancePath:instancePath+"/actions/" + i0+"/finding",schemaPath:"#/properties/actions/items/properties/finding/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.actions.items.properties.finding,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/actions/" + i0+"/finding",schemaPath:"#/properties/actions/items/properties/finding/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actions.items.properties.finding.type,parentSchema:schema31.properties.actions.items.properties.finding,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data2.description !== undefined){
let data6 = data2.description;
if(typeof data6 === "string"){
if(func2(data6) > 2048){
const err18 = {instancePath:instancePath+"/actions/" + i0+"/description",schemaPath:"#/properties/actions/items/properties/description/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters",schema:2048,parentSchema:schema31.properties.actions.items.properties.description,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(func2(data6) < 1){
const err19 = {instancePath:instancePath+"/actions/" + i0+"/description",schemaPath:"#/properties/actions/items/properties/description/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.actions.items.properties.description,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/actions/" + i0+"/description",schemaPath:"#/properties/actions/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actions.items.properties.description.type,parentSchema:schema31.properties.actions.items.properties.description,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data2.reason !== undefined){
let data7 = data2.reason;
if(typeof data7 === "string"){
if(func2(data7) > 2048){
const err21 = {instancePath:instancePath+"/actions/" + i0+"/reason",schemaPath:"#/properties/actions/items/properties/reason/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters",schema:2048,parentSchema:schema31.properties.actions.items.properties.reason,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(func2(data7) < 1){
const err22 = {instancePath:instancePath+"/actions/" + i0+"/reason",schemaPath:"#/properties/actions/items/properties/reason/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.actions.items.properties.reason,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/actions/" + i0+"/reason",schemaPath:"#/properties/actions/items/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actions.items.properties.reason.type,parentSchema:schema31.properties.actions.items.properties.reason,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data2.path !== undefined){
let data8 = data2.path;
if(typeof data8 === "string"){
if(func2(data8) > 512){
const err24 = {instancePath:instancePath+"/actions/" + i0+"/path",schemaPath:"#/properties/actions/items/properties/path/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters",schema:512,parentSchema:schema31.properties.actions.items.properties.path,data:data8};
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
const err25 = {instancePath:instancePath+"/actions/" + i0+"/path",schemaPath:"#/properties/actions/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actions.items.properties.path.type,parentSchema:schema31.properties.actions.items.properties.path,data:data8};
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
const err26 = {instancePath:instancePath+"/actions/" + i0,schemaPath:"#/properties/actions/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.actions.items.type,parentSchema:schema31.properties.actions.items,data:data2};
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
else {
const err27 = {instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.actions.type,parentSchema:schema31.properties.actions,data:data1};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.decision_points !== undefined){
let data9 = data.decision_points;
if(Array.isArray(data9)){
if(data9.length > 20){
const err28 = {instancePath:instancePath+"/decision_points",schemaPath:"#/properties/decision_points/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema31.properties.decision_points,data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.description === undefined){
const err29 = {instancePath:instancePath+"/decision_points/" + i1,schemaPath:"#/properties/decision_points/items/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'",schema:schema31.properties.decision_points.items.required,parentSchema:schema31.properties.decision_points.items,data:data10};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data10.rationale === undefined){
const err30 = {instancePath:instancePath+"/decision_points/" + i1,schemaPath:"#/properties/decision_points/items/required",keyword:"required",params:{missingProperty: "rationale"},message:"must have required property '"+"rationale"+"'",schema:schema31.properties.decision_points.items.required,parentSchema:schema31.properties.decision_points.items,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
for(const key2 in data10){
if(!(((key2 === "description") || (key2 === "rationale")) || (key2 === "alternatives"))){
const err31 = {instancePath:instancePath+"/decision_points/" + i1,schemaPath:"#/properties/decision_points/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.decision_points.items,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data10.description !== undefined){
let data11 = data10.description;
if(typeof data11 === "string"){
if(func2(data11) > 2048){
const err32 = {instancePath:instancePath+"/decision_points/" + i1+"/description",schemaPath:"#/properties/decision_points/items/properties/description/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters",schema:2048,parentSchema:schema31.properties.decision_points.items.properties.description,data:data11};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/decision_points/" + i1+"/description",schemaPath:"#/properties/decision_points/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.decision_points.items.properties.description.type,parentSchema:schema31.properties.decision_points.items.properties.description,data:data11};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data10.rationale !== undefined){
let data12 = data10.rationale;
if(typeof data12 === "string"){
if(func2(data12) > 2048){
const err34 = {instancePath:instancePath+"/decision_points/" + i1+"/rationale",schemaPath:"#/properties/decision_points/items/properties/rationale/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters",schema:2048,parentSchema:schema31.properties.decision_points.items.properties.rationale,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/decision_points/" + i1+"/rationale",schemaPath:"#/properties/decision_points/items/properties/rationale/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.decision_points.items.properties.rationale.type,parentSchema:schema31.properties.decision_points.items.properties.rationale,data:data12};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data10.alternatives !== undefined){
let data13 = data10.alternatives;
if(Array.isArray(data13)){
if(data13.length > 20){
const err36 = {instancePath:instancePath+"/decision_points/" + i1+"/alternatives",schemaPath:"#/properties/decision_points/items/properties/alternatives/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema31.properties.decision_points.items.properties.alternatives,data:data13};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const len2 = data13.length;
for(let i2=0; i2<len2; i2++){
let data14 = data13[i2];
if(typeof data14 === "string"){
if(func2(data14) > 256){
const err37 = {instancePath:instancePath+"/decision_points/" + i1+"/alternatives/" + i2,schemaPath:"#/properties/decision_points/items/properties/alternatives/items/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters",schema:256,parentSchema:schema31.properties.decision_points.items.properties.alternatives.items,data:data14};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/decision_points/" + i1+"/alternatives/" + i2,schemaPath:"#/properties/decision_points/items/properties/alternatives/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.decision_points.items.properties.alternatives.items.type,parentSchema:schema31.properties.decision_points.items.properties.alternatives.items,data:data14};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/decision_points/" + i1+"/alternatives",schemaPath:"#/properties/decision_points/items/properties/alternatives/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.decision_points.items.properties.alternatives.type,parentSchema:schema31.properties.decision_points.items.properties.alternatives,data:data13};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/decision_points/" + i1,schemaPath:"#/properties/decision_points/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.decision_points.items.type,parentSchema:schema31.properties.decision_points.items,data:data10};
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
const err41 = {instancePath:instancePath+"/decision_points",schemaPath:"#/properties/decision_points/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.decision_points.type,parentSchema:schema31.properties.decision_points,data:data9};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.strategy_change !== undefined){
let data15 = data.strategy_change;
if((typeof data15 !== "string") && (data15 !== null)){
const err42 = {instancePath:instancePath+"/strategy_change",schemaPath:"#/properties/strategy_change/type",keyword:"type",params:{type: schema31.properties.strategy_change.type},message:"must be string,null",schema:schema31.properties.strategy_change.type,parentSchema:schema31.properties.strategy_change,data:data15};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(typeof data15 === "string"){
if(func2(data15) > 2048){
const err43 = {instancePath:instancePath+"/strategy_change",schemaPath:"#/properties/strategy_change/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters",schema:2048,parentSchema:schema31.properties.strategy_change,data:data15};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
if(data.pr_number !== undefined){
let data16 = data.pr_number;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err44 = {instancePath:instancePath+"/pr_number",schemaPath:"#/properties/pr_number/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.pr_number.type,parentSchema:schema31.properties.pr_number,data:data16};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data.trigger_source !== undefined){
let data17 = data.trigger_source;
if(!((data17 === "bot") || (data17 === "human"))){
const err45 = {instancePath:instancePath+"/trigger_source",schemaPath:"#/properties/trigger_source/enum",keyword:"enum",params:{allowedValues: schema31.properties.trigger_source.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.trigger_source.enum,parentSchema:schema31.properties.trigger_source,data:data17};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data.iteration !== undefined){
let data18 = data.iteration;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err46 = {instancePath:instancePath+"/iteration",schemaPath:"#/properties/iteration/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.iteration.type,parentSchema:schema31.properties.iteration,data:data18};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.tests_passed !== undefined){
let data19 = data.tests_passed;
if(typeof data19 !== "boolean"){
const err47 = {instancePath:instancePath+"/tests_passed",schemaPath:"#/properties/tests_passed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.tests_passed.type,parentSchema:schema31.properties.tests_passed,data:data19};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data.files_changed !== undefined){
let data20 = data.files_changed;
if(Array.isArray(data20)){
const len3 = data20.length;
for(let i3=0; i3<len3; i3++){
let data21 = data20[i3];
if(typeof data21 !== "string"){
const err48 = {instancePath:instancePath+"/files_changed/" + i3,schemaPath:"#/properties/files_changed/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.files_changed.items.type,parentSchema:schema31.properties.files_changed.items,data:data21};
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
const err49 = {instancePath:instancePath+"/files_changed",schemaPath:"#/properties/files_changed/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.files_changed.type,parentSchema:schema31.properties.files_changed,data:data20};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
}
else {
const err50 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
