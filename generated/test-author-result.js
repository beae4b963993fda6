// Generated from builtin/schemas/test-author-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"TestAuthorResult","type":"object","additionalProperties":false,"required":[],"properties":{"summary":{"type":"string","minLength":1,"maxLength":8000},"tests":{"type":"array","maxItems":200,"items":{"type":"object","additionalProperties":false,"required":["file","name","req"],"properties":{"file":{"type":"string","minLength":1,"maxLength":1024},"name":{"type":"string","minLength":1,"maxLength":500},"req":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"}}}},"already_met":{"type":"array","maxItems":5,"items":{"type":"object","additionalProperties":false,"required":["req","reason"],"properties":{"req":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},"reason":{"type":"string","minLength":1,"maxLength":1000}}}},"exit":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"enum":["too-big","spec-conflict","blocked"]},"ids":{"type":"array","minItems":2,"maxItems":2,"items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"}},"question":{"type":"string","minLength":1,"maxLength":2000}}}}};
const func1 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$", "u");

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
if(!((((key0 === "summary") || (key0 === "tests")) || (key0 === "already_met")) || (key0 === "exit"))){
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
if(data.summary !== undefined){
let data0 = data.summary;
if(typeof data0 === "string"){
if(func1(data0) > 8000){
const err1 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/maxLength",keyword:"maxLength",params:{limit: 8000},message:"must NOT have more than 8000 characters",schema:8000,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(func1(data0) < 1){
const err2 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.summary.type,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.tests !== undefined){
let data1 = data.tests;
if(Array.isArray(data1)){
if(data1.length > 200){
const err4 = {instancePath:instancePath+"/tests",schemaPath:"#/properties/tests/maxItems",keyword:"maxItems",params:{limit: 200},message:"must NOT have more than 200 items",schema:200,parentSchema:schema31.properties.tests,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.file === undefined){
const err5 = {instancePath:instancePath+"/tests/" + i0,schemaPath:"#/properties/tests/items/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema31.properties.tests.items.required,parentSchema:schema31.properties.tests.items,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data2.name === undefined){
const err6 = {instancePath:instancePath+"/tests/" + i0,schemaPath:"#/properties/tests/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema31.properties.tests.items.required,parentSchema:schema31.properties.tests.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.req === undefined){
const err7 = {instancePath:instancePath+"/tests/" + i0,schemaPath:"#/properties/tests/items/required",keyword:"required",params:{missingProperty: "req"},message:"must have required property '"+"req"+"'",schema:schema31.properties.tests.items.required,parentSchema:schema31.properties.tests.items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key1 in data2){
if(!(((key1 === "file") || (key1 === "name")) || (key1 === "req"))){
const err8 = {instancePath:instancePath+"/tests/" + i0,schemaPath:"#/properties/tests/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tests.items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.file !== undefined){
let data3 = data2.file;
if(typeof data3 === "string"){
if(func1(data3) > 1024){
const err9 = {instancePath:instancePath+"/tests/" + i0+"/file",schemaPath:"#/properties/tests/items/properties/file/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters",schema:1024,parentSchema:schema31.properties.tests.items.properties.file,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(func1(data3) < 1){
const err10 = {instancePath:instancePath+"/tests/" + i0+"/file",schemaPath:"#/properties/tests/items/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.tests.items.properties.file,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/tests/" + i0+"/file",schemaPath:"#/properties/tests/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tests.items.properties.file.type,parentSchema:schema31.properties.tests.items.properties.file,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(func1(data4) > 500){
const err12 = {instancePath:instancePath+"/tests/" + i0+"/name",schemaPath:"#/properties/tests/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 500},message:"must NOT have more than 500 characters",schema:500,parentSchema:schema31.properties.tests.items.properties.name,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(func1(data4) < 1){
const err13 = {instancePath:instancePath+"/tests/" + i0+"/name",schemaPath:"#/properties/tests/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.tests.items.properties.name,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/tests/" + i0+"/name",schemaPath:"#/properties/tests/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tests.items.properties.name.type,parentSchema:schema31.properties.tests.items.properties.name,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data2.req !== undefined){
let data5 = data2.req;
if(typeof data5 === "string"){
if(!pattern4.test(data5)){
const err15 = {instancePath:instancePath+"/tests/" + i0+"/req",schemaPath:"#/properties/tests/items/properties/req/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.tests.items.properties.req,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/tests/" + i0+"/req",schemaPath:"#/properties/tests/items/properties/req/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tests.items.properties.req.type,parentSchema:schema31.properties.tests.items.properties.req,data:data5};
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
const err17 = {instancePath:instancePath+"/tests/" + i0,schemaPath:"#/properties/tests/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tests.items.type,parentSchema:schema31.properties.tests.items,data:data2};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/tests",schemaPath:"#/properties/tests/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tests.type,parentSchema:schema31.properties.tests,data:data1};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.already_met !== undefined){
let data6 = data.already_met;
if(Array.isArray(data6)){
if(data6.length > 5){
const err19 = {instancePath:instancePath+"/already_met",schemaPath:"#/properties/already_met/maxItems",keyword:"maxItems",params:{limit: 5},message:"must NOT have more than 5 items",schema:5,parentSchema:schema31.properties.already_met,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
let data7 = data6[i1];
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.req === undefined){
const err20 = {instancePath:instancePath+"/already_met/" + i1,schemaPath:"#/properties/already_met/items/required",keyword:"required",params:{missingProperty: "req"},message:"must have required property '"+"req"+"'",schema:schema31.properties.already_met.items.required,parentSchema:schema31.properties.already_met.items,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data7.reason === undefined){
const err21 = {instancePath:instancePath+"/already_met/" + i1,schemaPath:"#/properties/already_met/items/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema31.properties.already_met.items.required,parentSchema:schema31.properties.already_met.items,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
for(const key2 in data7){
if(!((key2 === "req") || (key2 === "reason"))){
const err22 = {instancePath:instancePath+"/already_met/" + i1,schemaPath:"#/properties/already_met/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.already_met.items,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data7.req !== undefined){
let data8 = data7.req;
if(typeof data8 === "string"){
if(!pattern4.test(data8)){
const err23 = {instancePath:instancePath+"/already_met/" + i1+"/req",schemaPath:"#/properties/already_met/items/properties/req/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.already_met.items.properties.req,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/already_met/" + i1+"/req",schemaPath:"#/properties/already_met/items/properties/req/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.already_met.items.properties.req.type,parentSchema:schema31.properties.already_met.items.properties.req,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data7.reason !== undefined){
let data9 = data7.reason;
if(typeof data9 === "string"){
if(func1(data9) > 1000){
const err25 = {instancePath:instancePath+"/already_met/" + i1+"/reason",schemaPath:"#/properties/already_met/items/properties/reason/maxLength",keyword:"maxLength",params:{limit: 1000},message:"must NOT have more than 1000 characters",schema:1000,parentSchema:schema31.properties.already_met.items.properties.reason,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(func1(data9) < 1){
const err26 = {instancePath:instancePath+"/already_met/" + i1+"/reason",schemaPath:"#/properties/already_met/items/properties/reason/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.already_met.items.properties.reason,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/already_met/" + i1+"/reason",schemaPath:"#/properties/already_met/items/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.already_met.items.properties.reason.type,parentSchema:schema31.properties.already_met.items.properties.reason,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/already_met/" + i1,schemaPath:"#/properties/already_met/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.already_met.items.type,parentSchema:schema31.properties.already_met.items,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/already_met",schemaPath:"#/properties/already_met/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.already_met.type,parentSchema:schema31.properties.already_met,data:data6};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.exit !== undefined){
let data10 = data.exit;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.kind === undefined){
const err30 = {instancePath:instancePath+"/exit",schemaPath:"#/properties/exit/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.properties.exit.required,parentSchema:schema31.properties.exit,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
for(const key3 in data10){
if(!(((key3 === "kind") || (key3 === "ids")) || (key3 === "question"))){
const err31 = {instancePath:instancePath+"/exit",schemaPath:"#/properties/exit/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.exit,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data10.kind !== undefined){
let data11 = data10.kind;
if(!(((data11 === "too-big") || (data11 === "spec-conflict")) || (data11 === "blocked"))){
const err32 = {instancePath:instancePath+"/exit/kind",schemaPath:"#/properties/exit/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.exit.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.exit.properties.kind.enum,parentSchema:schema31.properties.exit.properties.kind,data:data11};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data10.ids !== undefined){
let data12 = data10.ids;
if(Array.isArray(data12)){
if(data12.length > 2){
const err33 = {instancePath:instancePath+"/exit/ids",schemaPath:"#/properties/exit/properties/ids/maxItems",keyword:"maxItems",params:{limit: 2},message:"must NOT have more than 2 items",schema:2,parentSchema:schema31.properties.exit.properties.ids,data:data12};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data12.length < 2){
const err34 = {instancePath:instancePath+"/exit/ids",schemaPath:"#/properties/exit/properties/ids/minItems",keyword:"minItems",params:{limit: 2},message:"must NOT have fewer than 2 items",schema:2,parentSchema:schema31.properties.exit.properties.ids,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const len2 = data12.length;
for(let i2=0; i2<len2; i2++){
let data13 = data12[i2];
if(typeof data13 === "string"){
if(!pattern4.test(data13)){
const err35 = {instancePath:instancePath+"/exit/ids/" + i2,schemaPath:"#/properties/exit/properties/ids/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.exit.properties.ids.items,data:data13};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/exit/ids/" + i2,schemaPath:"#/properties/exit/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.exit.properties.ids.items.type,parentSchema:schema31.properties.exit.properties.ids.items,data:data13};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
else {
const err37 = {instancePath:instancePath+"/exit/ids",schemaPath:"#/properties/exit/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.exit.properties.ids.type,parentSchema:schema31.properties.exit.properties.ids,data:data12};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data10.question !== undefined){
let data14 = data10.question;
if(typeof data14 === "string"){
if(func1(data14) > 2000){
const err38 = {instancePath:instancePath+"/exit/question",schemaPath:"#/properties/exit/properties/question/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema31.properties.exit.properties.question,data:data14};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(func1(data14) < 1){
const err39 = {instancePath:instancePath+"/exit/question",schemaPath:"#/properties/exit/properties/question/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.exit.properties.question,data:data14};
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
const err40 = {instancePath:instancePath+"/exit/question",schemaPath:"#/properties/exit/properties/question/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.exit.properties.question.type,parentSchema:schema31.properties.exit.properties.question,data:data14};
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
const err41 = {instancePath:instancePath+"/exit",schemaPath:"#/properties/exit/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.exit.type,parentSchema:schema31.properties.exit,data:data10};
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
const err42 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
