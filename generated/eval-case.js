// Generated from schemas/eval-case.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"EvalCase","type":"object","additionalProperties":false,"required":["repository","title","expect"],"properties":{"repository":{"type":"string"},"commit":{"type":"string"},"title":{"type":"string"},"body":{"type":"string"},"comments":{"$ref":"#/$defs/texts"},"diff":{"type":"string"},"repository_labels":{"$ref":"#/$defs/texts"},"earlier_issues":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["title"],"properties":{"title":{"type":"string"},"body":{"type":"string"}}}},"expect":{"title":"Expectation","type":"object","additionalProperties":false,"minProperties":1,"properties":{"verdict":{"type":["string","array"],"items":{"type":"string"}},"labels":{"$ref":"#/$defs/texts"},"findings":{"type":"array","items":{"title":"ExpectedFinding","type":"object","additionalProperties":false,"required":["file","line"],"properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":1},"to":{"type":"integer","minimum":1},"note":{"type":"string"}}}}}}},"$defs":{"texts":{"type":"array","items":{"type":"string"}}}};
const schema32 = {"type":"array","items":{"type":"string"}};
const func1 = Object.prototype.hasOwnProperty;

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
if(data.repository === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repository"},message:"must have required property '"+"repository"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.title === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.expect === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expect"},message:"must have required property '"+"expect"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.repository !== undefined){
let data0 = data.repository;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/repository",schemaPath:"#/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.repository.type,parentSchema:schema31.properties.repository,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.commit !== undefined){
let data1 = data.commit;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/commit",schemaPath:"#/properties/commit/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commit.type,parentSchema:schema31.properties.commit,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.title !== undefined){
let data2 = data.title;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.title.type,parentSchema:schema31.properties.title,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.body !== undefined){
let data3 = data.body;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.type,parentSchema:schema31.properties.body,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.comments !== undefined){
let data4 = data.comments;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 !== "string"){
const err8 = {instancePath:instancePath+"/comments/" + i0,schemaPath:"#/$defs/texts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.items.type,parentSchema:schema32.items,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/comments",schemaPath:"#/$defs/texts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.diff !== undefined){
let data6 = data.diff;
if(typeof data6 !== "string"){
const err10 = {instancePath:instancePath+"/diff",schemaPath:"#/properties/diff/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.diff.type,parentSchema:schema31.properties.diff,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.repository_labels !== undefined){
let data7 = data.repository_labels;
if(Array.isArray(data7)){
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
let data8 = data7[i1];
if(typeof data8 !== "string"){
const err11 = {instancePath:instancePath+"/repository_labels/" + i1,schemaPath:"#/$defs/texts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.items.type,parentSchema:schema32.items,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/repository_labels",schemaPath:"#/$defs/texts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data7};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.earlier_issues !== undefined){
let data9 = data.earlier_issues;
if(Array.isArray(data9)){
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
let data10 = data9[i2];
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.title === undefined){
const err13 = {instancePath:instancePath+"/earlier_issues/" + i2,schemaPath:"#/properties/earlier_issues/items/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.properties.earlier_issues.items.required,parentSchema:schema31.properties.earlier_issues.items,data:data10};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key1 in data10){
if(!((key1 === "title") || (key1 === "body"))){
const err14 = {instancePath:instancePath+"/earlier_issues/" + i2,schemaPath:"#/properties/earlier_issues/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.earlier_issues.items,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data10.title !== undefined){
let data11 = data10.title;
if(typeof data11 !== "string"){
const err15 = {instancePath:instancePath+"/earlier_issues/" + i2+"/title",schemaPath:"#/properties/earlier_issues/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.earlier_issues.items.properties.title.type,parentSchema:schema31.properties.earlier_issues.items.properties.title,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data10.body !== undefined){
let data12 = data10.body;
if(typeof data12 !== "string"){
const err16 = {instancePath:instancePath+"/earlier_issues/" + i2+"/body",schemaPath:"#/properties/earlier_issues/items/properties/body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.earlier_issues.items.properties.body.type,parentSchema:schema31.properties.earlier_issues.items.properties.body,data:data12};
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
const err17 = {instancePath:instancePath+"/earlier_issues/" + i2,schemaPath:"#/properties/earlier_issues/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.earlier_issues.items.type,parentSchema:schema31.properties.earlier_issues.items,data:data10};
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
const err18 = {instancePath:instancePath+"/earlier_issues",schemaPath:"#/properties/earlier_issues/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.earlier_issues.type,parentSchema:schema31.properties.earlier_issues,data:data9};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.expect !== undefined){
let data13 = data.expect;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(Object.keys(data13).length < 1){
const err19 = {instancePath:instancePath+"/expect",schemaPath:"#/properties/expect/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema31.properties.expect,data:data13};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key2 in data13){
if(!(((key2 === "verdict") || (key2 === "labels")) || (key2 === "findings"))){
const err20 = {instancePath:instancePath+"/expect",schemaPath:"#/properties/expect/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.expect,data:data13};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data13.verdict !== undefined){
let data14 = data13.verdict;
if((typeof data14 !== "string") && (!(Array.isArray(data14)))){
const err21 = {instancePath:instancePath+"/expect/verdict",schemaPath:"#/properties/expect/properties/verdict/type",keyword:"type",params:{type: schema31.properties.expect.properties.verdict.type},message:"must be string,array",schema:schema31.properties.expect.properties.verdict.type,parentSchema:schema31.properties.expect.properties.verdict,data:data14};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(Array.isArray(data14)){
const len3 = data14.length;
for(let i3=0; i3<len3; i3++){
let data15 = data14[i3];
if(typeof data15 !== "string"){
const err22 = {instancePath:instancePath+"/expect/verdict/" + i3,schemaPath:"#/properties/expect/properties/verdict/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.expect.properties.verdict.items.type,parentSchema:schema31.properties.expect.properties.verdict.items,data:data15};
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
}
if(data13.labels !== undefined){
let data16 = data13.labels;
if(Array.isArray(data16)){
const len4 = data16.length;
for(let i4=0; i4<len4; i4++){
let data17 = data16[i4];
if(typeof data17 !== "string"){
const err23 = {instancePath:instancePath+"/expect/labels/" + i4,schemaPath:"#/$defs/texts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.items.type,parentSchema:schema32.items,data:data17};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/expect/labels",schemaPath:"#/$defs/texts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data16};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data13.findings !== undefined){
let data18 = data13.findings;
if(Array.isArray(data18)){
const len5 = data18.length;
for(let i5=0; i5<len5; i5++){
let data19 = data18[i5];
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.file === undefined){
const err25 = {instancePath:instancePath+"/expect/findings/" + i5,schemaPath:"#/properties/expect/properties/findings/items/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema31.properties.expect.properties.findings.items.required,parentSchema:schema31.properties.expect.properties.findings.items,data:data19};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data19.line === undefined){
const err26 = {instancePath:instancePath+"/expect/findings/" + i5,schemaPath:"#/properties/expect/properties/findings/items/required",keyword:"required",params:{missingProperty: "line"},message:"must have required property '"+"line"+"'",schema:schema31.properties.expect.properties.findings.items.required,parentSchema:schema31.properties.expect.properties.findings.items,data:data19};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
for(const key3 in data19){
if(!((((key3 === "file") || (key3 === "line")) || (key3 === "to")) || (key3 === "note"))){
const err27 = {instancePath:instancePath+"/expect/findings/" + i5,schemaPath:"#/properties/expect/properties/findings/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.expect.properties.findings.items,data:data19};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data19.file !== undefined){
let data20 = data19.file;
if(typeof data20 !== "string"){
const err28 = {instancePath:instancePath+"/expect/findings/" + i5+"/file",schemaPath:"#/properties/expect/properties/findings/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.expect.properties.findings.items.properties.file.type,parentSchema:schema31.properties.expect.properties.findings.items.properties.file,data:data20};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data19.line !== undefined){
let data21 = data19.line;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err29 = {instancePath:instancePath+"/expect/findings/" + i5+"/line",schemaPath:"#/properties/expect/properties/findings/items/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.expect.properties.findings.items.properties.line.type,parentSchema:schema31.properties.expect.properties.findings.items.properties.line,data:data21};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 < 1 || isNaN(data21)){
const err30 = {instancePath:instancePath+"/expect/findings/" + i5+"/line",schemaPath:"#/properties/expect/properties/findings/items/properties/line/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.expect.properties.findings.items.properties.line,data:data21};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
if(data19.to !== undefined){
let data22 = data19.to;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err31 = {instancePath:instancePath+"/expect/findings/" + i5+"/to",schemaPath:"#/properties/expect/properties/findings/items/properties/to/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.expect.properties.findings.items.properties.to.type,parentSchema:schema31.properties.expect.properties.findings.items.properties.to,data:data22};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 < 1 || isNaN(data22)){
const err32 = {instancePath:instancePath+"/expect/findings/" + i5+"/to",schemaPath:"#/properties/expect/properties/findings/items/properties/to/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.expect.properties.findings.items.properties.to,data:data22};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
if(data19.note !== undefined){
let data23 = data19.note;
if(typeof data23 !== "string"){
const err33 = {instancePath:instancePath+"/expect/findings/" + i5+"/note",schemaPath:"#/properties/expect/properties/findings/items/properties/note/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.expect.properties.findings.items.properties.note.type,parentSchema:schema31.properties.expect.properties.findings.items.properties.note,data:data23};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/expect/findings/" + i5,schemaPath:"#/properties/expect/properties/findings/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.expect.properties.findings.items.type,parentSchema:schema31.properties.expect.properties.findings.items,data:data19};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
else {
const err35 = {instancePath:instancePath+"/expect/findings",schemaPath:"#/properties/expect/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.expect.properties.findings.type,parentSchema:schema31.properties.expect.properties.findings,data:data18};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
}
else {
const err36 = {instancePath:instancePath+"/expect",schemaPath:"#/properties/expect/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.expect.type,parentSchema:schema31.properties.expect,data:data13};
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
const err37 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
