// Generated from schemas/entity.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"NormalizedEntity","type":"object","additionalProperties":false,"required":["version","id","source_id","kind","number","key","url","source","state","title","author","labels","created_at","updated_at","body","comments","reviews","label_applications","receipt"],"properties":{"version":{"type":"integer","enum":[1]},"id":{"type":"string"},"source_id":{"type":"string"},"kind":{"type":"string","enum":["work_item","change_proposal"]},"number":{"type":"integer"},"key":{"type":"string"},"url":{"type":"string"},"source":{"type":"object","additionalProperties":false,"required":["system","host","repository","repository_id"],"properties":{"system":{"type":"string","enum":["github","gitlab","jira"]},"host":{"type":"string"},"repository":{"type":"string"},"repository_id":{"type":"string"}}},"state":{"type":"string","enum":["open","closed","merged"]},"title":{"type":["string","null"]},"author":{"$ref":"#/$defs/actor"},"labels":{"type":"array","items":{"type":"string"}},"created_at":{"type":"string"},"updated_at":{"type":"string"},"change_proposal":{"type":"object","additionalProperties":false,"required":["base_repository","head_repository","base_ref","head_ref","head_sha","is_fork","draft"],"properties":{"base_repository":{"type":"string"},"head_repository":{"type":"string"},"base_ref":{"type":"string"},"head_ref":{"type":"string"},"head_sha":{"type":"string"},"is_fork":{"type":"boolean"},"draft":{"type":"boolean"}}},"body":{"type":["object","null"],"additionalProperties":false,"required":["id","created_at","revised_at","actor","handled","text","command"],"properties":{"id":{"type":"string"},"created_at":{"type":"string"},"revised_at":{"type":"string"},"actor":{"$ref":"#/$defs/actor"},"handled":{"type":"boolean"},"text":{"type":"string"},"command":{"type":["string","null"]}}},"comments":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","created_at","revised_at","actor","handled","text","command"],"properties":{"id":{"type":"string"},"created_at":{"type":"string"},"revised_at":{"type":"string"},"actor":{"$ref":"#/$defs/actor"},"handled":{"type":"boolean"},"text":{"type":"string"},"command":{"type":["string","null"]}}}},"reviews":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","created_at","revised_at","actor","handled","text","command","review_state"],"properties":{"id":{"type":"string"},"created_at":{"type":"string"},"revised_at":{"type":"string"},"actor":{"$ref":"#/$defs/actor"},"handled":{"type":"boolean"},"text":{"type":"string"},"command":{"type":["string","null"]},"review_state":{"type":"string","enum":["approved","changes_requested","commented","dismissed"]}}}},"label_applications":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","created_at","revised_at","actor","handled","label"],"properties":{"id":{"type":"string"},"created_at":{"type":"string"},"revised_at":{"type":"string"},"actor":{"$ref":"#/$defs/actor"},"handled":{"type":"boolean"},"label":{"type":"string"}}}},"receipt":{"type":["object","null"],"additionalProperties":false,"required":["agent","through","ids","head_sha","at","outcome","failures","polled","run_url"],"properties":{"agent":{"type":"string"},"through":{"type":"string"},"ids":{"type":"array","items":{"type":"string"}},"head_sha":{"type":["string","null"]},"at":{"type":"string"},"outcome":{"type":"string","enum":["success","failure","skipped","cancelled"]},"failures":{"type":"integer"},"polled":{"type":"integer"},"run_url":{"type":["string","null"]}}}},"$defs":{"actor":{"title":"EntityActor","type":"object","additionalProperties":false,"required":["id","login","kind","role","role_verified"],"properties":{"id":{"type":"string"},"login":{"type":"string"},"kind":{"type":"string","enum":["human","bot"]},"role":{"type":"string","enum":["none","read","triage","write","maintain","admin"]},"role_verified":{"type":"boolean"},"bot_role":{"type":"string"}}}}};
const schema32 = {"title":"EntityActor","type":"object","additionalProperties":false,"required":["id","login","kind","role","role_verified"],"properties":{"id":{"type":"string"},"login":{"type":"string"},"kind":{"type":"string","enum":["human","bot"]},"role":{"type":"string","enum":["none","read","triage","write","maintain","admin"]},"role_verified":{"type":"boolean"},"bot_role":{"type":"string"}}};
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
if(data.id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.source_id === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "source_id"},message:"must have required property '"+"source_id"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.kind === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.number === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "number"},message:"must have required property '"+"number"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.key === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.url === undefined){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.source === undefined){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "source"},message:"must have required property '"+"source"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data.state === undefined){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "state"},message:"must have required property '"+"state"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data.title === undefined){
const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data.author === undefined){
const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "author"},message:"must have required property '"+"author"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data.labels === undefined){
const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data.created_at === undefined){
const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data.updated_at === undefined){
const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "updated_at"},message:"must have required property '"+"updated_at"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data.body === undefined){
const err14 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "body"},message:"must have required property '"+"body"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data.comments === undefined){
const err15 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "comments"},message:"must have required property '"+"comments"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data.reviews === undefined){
const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reviews"},message:"must have required property '"+"reviews"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data.label_applications === undefined){
const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "label_applications"},message:"must have required property '"+"label_applications"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data.receipt === undefined){
const err18 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "receipt"},message:"must have required property '"+"receipt"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err19 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.version !== undefined){
let data0 = data.version;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err20 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.version.type,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(!(data0 === 1)){
const err21 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/enum",keyword:"enum",params:{allowedValues: schema31.properties.version.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.version.enum,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 !== "string"){
const err22 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.id.type,parentSchema:schema31.properties.id,data:data1};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.source_id !== undefined){
let data2 = data.source_id;
if(typeof data2 !== "string"){
const err23 = {instancePath:instancePath+"/source_id",schemaPath:"#/properties/source_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source_id.type,parentSchema:schema31.properties.source_id,data:data2};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.kind !== undefined){
let data3 = data.kind;
if(typeof data3 !== "string"){
const err24 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.kind.type,parentSchema:schema31.properties.kind,data:data3};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(!((data3 === "work_item") || (data3 === "change_proposal"))){
const err25 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.kind.enum,parentSchema:schema31.properties.kind,data:data3};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data.number !== undefined){
let data4 = data.number;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err26 = {instancePath:instancePath+"/number",schemaPath:"#/properties/number/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.number.type,parentSchema:schema31.properties.number,data:data4};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.key !== undefined){
let data5 = data.key;
if(typeof data5 !== "string"){
const err27 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.key.type,parentSchema:schema31.properties.key,data:data5};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.url !== undefined){
let data6 = data.url;
if(typeof data6 !== "string"){
const err28 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.url.type,parentSchema:schema31.properties.url,data:data6};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.source !== undefined){
let data7 = data.source;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.system === undefined){
const err29 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "system"},message:"must have required property '"+"system"+"'",schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data7};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data7.host === undefined){
const err30 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "host"},message:"must have required property '"+"host"+"'",schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data7};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data7.repository === undefined){
const err31 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "repository"},message:"must have required property '"+"repository"+"'",schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data7};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data7.repository_id === undefined){
const err32 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "repository_id"},message:"must have required property '"+"repository_id"+"'",schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data7};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
for(const key1 in data7){
if(!((((key1 === "system") || (key1 === "host")) || (key1 === "repository")) || (key1 === "repository_id"))){
const err33 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.source,data:data7};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data7.system !== undefined){
let data8 = data7.system;
if(typeof data8 !== "string"){
const err34 = {instancePath:instancePath+"/source/system",schemaPath:"#/properties/source/properties/system/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.system.type,parentSchema:schema31.properties.source.properties.system,data:data8};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(!(((data8 === "github") || (data8 === "gitlab")) || (data8 === "jira"))){
const err35 = {instancePath:instancePath+"/source/system",schemaPath:"#/properties/source/properties/system/enum",keyword:"enum",params:{allowedValues: schema31.properties.source.properties.system.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.source.properties.system.enum,parentSchema:schema31.properties.source.properties.system,data:data8};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data7.host !== undefined){
let data9 = data7.host;
if(typeof data9 !== "string"){
const err36 = {instancePath:instancePath+"/source/host",schemaPath:"#/properties/source/properties/host/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.host.type,parentSchema:schema31.properties.source.properties.host,data:data9};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data7.repository !== undefined){
let data10 = data7.repository;
if(typeof data10 !== "string"){
const err37 = {instancePath:instancePath+"/source/repository",schemaPath:"#/properties/source/properties/repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.repository.type,parentSchema:schema31.properties.source.properties.repository,data:data10};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data7.repository_id !== undefined){
let data11 = data7.repository_id;
if(typeof data11 !== "string"){
const err38 = {instancePath:instancePath+"/source/repository_id",schemaPath:"#/properties/source/properties/repository_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.repository_id.type,parentSchema:schema31.properties.source.properties.repository_id,data:data11};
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
const err39 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.source.type,parentSchema:schema31.properties.source,data:data7};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.state !== undefined){
let data12 = data.state;
if(typeof data12 !== "string"){
const err40 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.type,parentSchema:schema31.properties.state,data:data12};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(!(((data12 === "open") || (data12 === "closed")) || (data12 === "merged"))){
const err41 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/enum",keyword:"enum",params:{allowedValues: schema31.properties.state.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.state.enum,parentSchema:schema31.properties.state,data:data12};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.title !== undefined){
let data13 = data.title;
if((typeof data13 !== "string") && (data13 !== null)){
const err42 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: schema31.properties.title.type},message:"must be string,null",schema:schema31.properties.title.type,parentSchema:schema31.properties.title,data:data13};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data.author !== undefined){
let data14 = data.author;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.id === undefined){
const err43 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema32.required,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
if(data14.login === undefined){
const err44 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data14.kind === undefined){
const err45 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema32.required,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data14.role === undefined){
const err46 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema32.required,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
if(data14.role_verified === undefined){
const err47 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role_verified"},message:"must have required property '"+"role_verified"+"'",schema:schema32.required,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
for(const key2 in data14){
if(!((((((key2 === "id") || (key2 === "login")) || (key2 === "kind")) || (key2 === "role")) || (key2 === "role_verified")) || (key2 === "bot_role"))){
const err48 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data14.id !== undefined){
let data15 = data14.id;
if(typeof data15 !== "string"){
const err49 = {instancePath:instancePath+"/author/id",schemaPath:"#/$defs/actor/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.id.type,parentSchema:schema32.properties.id,data:data15};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data14.login !== undefined){
let data16 = data14.login;
if(typeof data16 !== "string"){
const err50 = {instancePath:instancePath+"/author/login",schemaPath:"#/$defs/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data16};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data14.kind !== undefined){
let data17 = data14.kind;
if(typeof data17 !== "string"){
const err51 = {instancePath:instancePath+"/author/kind",schemaPath:"#/$defs/actor/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.kind.type,parentSchema:schema32.properties.kind,data:data17};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(!((data17 === "human") || (data17 === "bot"))){
const err52 = {instancePath:instancePath+"/author/kind",schemaPath:"#/$defs/actor/properties/kind/enum",keyword:"enum",params:{allowedValues: schema32.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.kind.enum,parentSchema:schema32.properties.kind,data:data17};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data14.role !== undefined){
let data18 = data14.role;
if(typeof data18 !== "string"){
const err53 = {instancePath:instancePath+"/author/role",schemaPath:"#/$defs/actor/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.role.type,parentSchema:schema32.properties.role,data:data18};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(!((((((data18 === "none") || (data18 === "read")) || (data18 === "triage")) || (data18 === "write")) || (data18 === "maintain")) || (data18 === "admin"))){
const err54 = {instancePath:instancePath+"/author/role",schemaPath:"#/$defs/actor/properties/role/enum",keyword:"enum",params:{allowedValues: schema32.properties.role.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.role.enum,parentSchema:schema32.properties.role,data:data18};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data14.role_verified !== undefined){
let data19 = data14.role_verified;
if(typeof data19 !== "boolean"){
const err55 = {instancePath:instancePath+"/author/role_verified",schemaPath:"#/$defs/actor/properties/role_verified/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.role_verified.type,parentSchema:schema32.properties.role_verified,data:data19};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data14.bot_role !== undefined){
let data20 = data14.bot_role;
if(typeof data20 !== "string"){
const err56 = {instancePath:instancePath+"/author/bot_role",schemaPath:"#/$defs/actor/properties/bot_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.bot_role.type,parentSchema:schema32.properties.bot_role,data:data20};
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
const err57 = {instancePath:instancePath+"/author",schemaPath:"#/$defs/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data.labels !== undefined){
let data21 = data.labels;
if(Array.isArray(data21)){
const len0 = data21.length;
for(let i0=0; i0<len0; i0++){
let data22 = data21[i0];
if(typeof data22 !== "string"){
const err58 = {instancePath:instancePath+"/labels/" + i0,schemaPath:"#/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.labels.items.type,parentSchema:schema31.properties.labels.items,data:data22};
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
const err59 = {instancePath:instancePath+"/labels",schemaPath:"#/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.labels.type,parentSchema:schema31.properties.labels,data:data21};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data.created_at !== undefined){
let data23 = data.created_at;
if(typeof data23 !== "string"){
const err60 = {instancePath:instancePath+"/created_at",schemaPath:"#/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.created_at.type,parentSchema:schema31.properties.created_at,data:data23};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data.updated_at !== undefined){
let data24 = data.updated_at;
if(typeof data24 !== "string"){
const err61 = {instancePath:instancePath+"/updated_at",schemaPath:"#/properties/updated_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.updated_at.type,parentSchema:schema31.properties.updated_at,data:data24};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data.change_proposal !== undefined){
let data25 = data.change_proposal;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
if(data25.base_repository === undefined){
const err62 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "base_repository"},message:"must have required property '"+"base_repository"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
if(data25.head_repository === undefined){
const err63 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "head_repository"},message:"must have required property '"+"head_repository"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(data25.base_ref === undefined){
const err64 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "base_ref"},message:"must have required property '"+"base_ref"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
if(data25.head_ref === undefined){
const err65 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "head_ref"},message:"must have required property '"+"head_ref"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
if(data25.head_sha === undefined){
const err66 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "head_sha"},message:"must have required property '"+"head_sha"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(data25.is_fork === undefined){
const err67 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "is_fork"},message:"must have required property '"+"is_fork"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
if(data25.draft === undefined){
const err68 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/required",keyword:"required",params:{missingProperty: "draft"},message:"must have required property '"+"draft"+"'",schema:schema31.properties.change_proposal.required,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
for(const key3 in data25){
if(!(((((((key3 === "base_repository") || (key3 === "head_repository")) || (key3 === "base_ref")) || (key3 === "head_ref")) || (key3 === "head_sha")) || (key3 === "is_fork")) || (key3 === "draft"))){
const err69 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data25.base_repository !== undefined){
let data26 = data25.base_repository;
if(typeof data26 !== "string"){
const err70 = {instancePath:instancePath+"/change_proposal/base_repository",schemaPath:"#/properties/change_proposal/properties/base_repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.change_proposal.properties.base_repository.type,parentSchema:schema31.properties.change_proposal.properties.base_repository,data:data26};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data25.head_repository !== undefined){
let data27 = data25.head_repository;
if(typeof data27 !== "string"){
const err71 = {instancePath:instancePath+"/change_proposal/head_repository",schemaPath:"#/properties/change_proposal/properties/head_repository/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.change_proposal.properties.head_repository.type,parentSchema:schema31.properties.change_proposal.properties.head_repository,data:data27};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data25.base_ref !== undefined){
let data28 = data25.base_ref;
if(typeof data28 !== "string"){
const err72 = {instancePath:instancePath+"/change_proposal/base_ref",schemaPath:"#/properties/change_proposal/properties/base_ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.change_proposal.properties.base_ref.type,parentSchema:schema31.properties.change_proposal.properties.base_ref,data:data28};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data25.head_ref !== undefined){
let data29 = data25.head_ref;
if(typeof data29 !== "string"){
const err73 = {instancePath:instancePath+"/change_proposal/head_ref",schemaPath:"#/properties/change_proposal/properties/head_ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.change_proposal.properties.head_ref.type,parentSchema:schema31.properties.change_proposal.properties.head_ref,data:data29};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data25.head_sha !== undefined){
let data30 = data25.head_sha;
if(typeof data30 !== "string"){
const err74 = {instancePath:instancePath+"/change_proposal/head_sha",schemaPath:"#/properties/change_proposal/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.change_proposal.properties.head_sha.type,parentSchema:schema31.properties.change_proposal.properties.head_sha,data:data30};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data25.is_fork !== undefined){
let data31 = data25.is_fork;
if(typeof data31 !== "boolean"){
const err75 = {instancePath:instancePath+"/change_proposal/is_fork",schemaPath:"#/properties/change_proposal/properties/is_fork/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.change_proposal.properties.is_fork.type,parentSchema:schema31.properties.change_proposal.properties.is_fork,data:data31};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data25.draft !== undefined){
let data32 = data25.draft;
if(typeof data32 !== "boolean"){
const err76 = {instancePath:instancePath+"/change_proposal/draft",schemaPath:"#/properties/change_proposal/properties/draft/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.change_proposal.properties.draft.type,parentSchema:schema31.properties.change_proposal.properties.draft,data:data32};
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
const err77 = {instancePath:instancePath+"/change_proposal",schemaPath:"#/properties/change_proposal/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.change_proposal.type,parentSchema:schema31.properties.change_proposal,data:data25};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data.body !== undefined){
let data33 = data.body;
if((!(data33 && typeof data33 == "object" && !Array.isArray(data33))) && (data33 !== null)){
const err78 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/type",keyword:"type",params:{type: schema31.properties.body.type},message:"must be object,null",schema:schema31.properties.body.type,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
if(data33.id === undefined){
const err79 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if(data33.created_at === undefined){
const err80 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data33.revised_at === undefined){
const err81 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "revised_at"},message:"must have required property '"+"revised_at"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
if(data33.actor === undefined){
const err82 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if(data33.handled === undefined){
const err83 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "handled"},message:"must have required property '"+"handled"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data33.text === undefined){
const err84 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
if(data33.command === undefined){
const err85 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'",schema:schema31.properties.body.required,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
for(const key4 in data33){
if(!(((((((key4 === "id") || (key4 === "created_at")) || (key4 === "revised_at")) || (key4 === "actor")) || (key4 === "handled")) || (key4 === "text")) || (key4 === "command"))){
const err86 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.body,data:data33};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data33.id !== undefined){
let data34 = data33.id;
if(typeof data34 !== "string"){
const err87 = {instancePath:instancePath+"/body/id",schemaPath:"#/properties/body/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.properties.id.type,parentSchema:schema31.properties.body.properties.id,data:data34};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data33.created_at !== undefined){
let data35 = data33.created_at;
if(typeof data35 !== "string"){
const err88 = {instancePath:instancePath+"/body/created_at",schemaPath:"#/properties/body/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.properties.created_at.type,parentSchema:schema31.properties.body.properties.created_at,data:data35};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data33.revised_at !== undefined){
let data36 = data33.revised_at;
if(typeof data36 !== "string"){
const err89 = {instancePath:instancePath+"/body/revised_at",schemaPath:"#/properties/body/properties/revised_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.properties.revised_at.type,parentSchema:schema31.properties.body.properties.revised_at,data:data36};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data33.actor !== undefined){
let data37 = data33.actor;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.id === undefined){
const err90 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema32.required,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
if(data37.login === undefined){
const err91 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
if(data37.kind === undefined){
const err92 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema32.required,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
if(data37.role === undefined){
const err93 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema32.required,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
if(data37.role_verified === undefined){
const err94 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role_verified"},message:"must have required property '"+"role_verified"+"'",schema:schema32.required,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
for(const key5 in data37){
if(!((((((key5 === "id") || (key5 === "login")) || (key5 === "kind")) || (key5 === "role")) || (key5 === "role_verified")) || (key5 === "bot_role"))){
const err95 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data37.id !== undefined){
let data38 = data37.id;
if(typeof data38 !== "string"){
const err96 = {instancePath:instancePath+"/body/actor/id",schemaPath:"#/$defs/actor/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.id.type,parentSchema:schema32.properties.id,data:data38};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data37.login !== undefined){
let data39 = data37.login;
if(typeof data39 !== "string"){
const err97 = {instancePath:instancePath+"/body/actor/login",schemaPath:"#/$defs/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data39};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
if(data37.kind !== undefined){
let data40 = data37.kind;
if(typeof data40 !== "string"){
const err98 = {instancePath:instancePath+"/body/actor/kind",schemaPath:"#/$defs/actor/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.kind.type,parentSchema:schema32.properties.kind,data:data40};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
if(!((data40 === "human") || (data40 === "bot"))){
const err99 = {instancePath:instancePath+"/body/actor/kind",schemaPath:"#/$defs/actor/properties/kind/enum",keyword:"enum",params:{allowedValues: schema32.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.kind.enum,parentSchema:schema32.properties.kind,data:data40};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
if(data37.role !== undefined){
let data41 = data37.role;
if(typeof data41 !== "string"){
const err100 = {instancePath:instancePath+"/body/actor/role",schemaPath:"#/$defs/actor/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.role.type,parentSchema:schema32.properties.role,data:data41};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
if(!((((((data41 === "none") || (data41 === "read")) || (data41 === "triage")) || (data41 === "write")) || (data41 === "maintain")) || (data41 === "admin"))){
const err101 = {instancePath:instancePath+"/body/actor/role",schemaPath:"#/$defs/actor/properties/role/enum",keyword:"enum",params:{allowedValues: schema32.properties.role.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.role.enum,parentSchema:schema32.properties.role,data:data41};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data37.role_verified !== undefined){
let data42 = data37.role_verified;
if(typeof data42 !== "boolean"){
const err102 = {instancePath:instancePath+"/body/actor/role_verified",schemaPath:"#/$defs/actor/properties/role_verified/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.role_verified.type,parentSchema:schema32.properties.role_verified,data:data42};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data37.bot_role !== undefined){
let data43 = data37.bot_role;
if(typeof data43 !== "string"){
const err103 = {instancePath:instancePath+"/body/actor/bot_role",schemaPath:"#/$defs/actor/properties/bot_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.bot_role.type,parentSchema:schema32.properties.bot_role,data:data43};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
}
else {
const err104 = {instancePath:instancePath+"/body/actor",schemaPath:"#/$defs/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data37};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data33.handled !== undefined){
let data44 = data33.handled;
if(typeof data44 !== "boolean"){
const err105 = {instancePath:instancePath+"/body/handled",schemaPath:"#/properties/body/properties/handled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.body.properties.handled.type,parentSchema:schema31.properties.body.properties.handled,data:data44};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data33.text !== undefined){
let data45 = data33.text;
if(typeof data45 !== "string"){
const err106 = {instancePath:instancePath+"/body/text",schemaPath:"#/properties/body/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.properties.text.type,parentSchema:schema31.properties.body.properties.text,data:data45};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data33.command !== undefined){
let data46 = data33.command;
if((typeof data46 !== "string") && (data46 !== null)){
const err107 = {instancePath:instancePath+"/body/command",schemaPath:"#/properties/body/properties/command/type",keyword:"type",params:{type: schema31.properties.body.properties.command.type},message:"must be string,null",schema:schema31.properties.body.properties.command.type,parentSchema:schema31.properties.body.properties.command,data:data46};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
}
}
if(data.comments !== undefined){
let data47 = data.comments;
if(Array.isArray(data47)){
const len1 = data47.length;
for(let i1=0; i1<len1; i1++){
let data48 = data47[i1];
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
if(data48.id === undefined){
const err108 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
if(data48.created_at === undefined){
const err109 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
if(data48.revised_at === undefined){
const err110 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "revised_at"},message:"must have required property '"+"revised_at"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
if(data48.actor === undefined){
const err111 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
if(data48.handled === undefined){
const err112 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "handled"},message:"must have required property '"+"handled"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
if(data48.text === undefined){
const err113 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
if(data48.command === undefined){
const err114 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'",schema:schema31.properties.comments.items.required,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
for(const key6 in data48){
if(!(((((((key6 === "id") || (key6 === "created_at")) || (key6 === "revised_at")) || (key6 === "actor")) || (key6 === "handled")) || (key6 === "text")) || (key6 === "command"))){
const err115 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data48.id !== undefined){
let data49 = data48.id;
if(typeof data49 !== "string"){
const err116 = {instancePath:instancePath+"/comments/" + i1+"/id",schemaPath:"#/properties/comments/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.comments.items.properties.id.type,parentSchema:schema31.properties.comments.items.properties.id,data:data49};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data48.created_at !== undefined){
let data50 = data48.created_at;
if(typeof data50 !== "string"){
const err117 = {instancePath:instancePath+"/comments/" + i1+"/created_at",schemaPath:"#/properties/comments/items/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.comments.items.properties.created_at.type,parentSchema:schema31.properties.comments.items.properties.created_at,data:data50};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data48.revised_at !== undefined){
let data51 = data48.revised_at;
if(typeof data51 !== "string"){
const err118 = {instancePath:instancePath+"/comments/" + i1+"/revised_at",schemaPath:"#/properties/comments/items/properties/revised_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.comments.items.properties.revised_at.type,parentSchema:schema31.properties.comments.items.properties.revised_at,data:data51};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data48.actor !== undefined){
let data52 = data48.actor;
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
if(data52.id === undefined){
const err119 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema32.required,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
if(data52.login === undefined){
const err120 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
if(data52.kind === undefined){
const err121 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema32.required,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(data52.role === undefined){
const err122 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema32.required,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if(data52.role_verified === undefined){
const err123 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role_verified"},message:"must have required property '"+"role_verified"+"'",schema:schema32.required,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
for(const key7 in data52){
if(!((((((key7 === "id") || (key7 === "login")) || (key7 === "kind")) || (key7 === "role")) || (key7 === "role_verified")) || (key7 === "bot_role"))){
const err124 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data52.id !== undefined){
let data53 = data52.id;
if(typeof data53 !== "string"){
const err125 = {instancePath:instancePath+"/comments/" + i1+"/actor/id",schemaPath:"#/$defs/actor/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.id.type,parentSchema:schema32.properties.id,data:data53};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data52.login !== undefined){
let data54 = data52.login;
if(typeof data54 !== "string"){
const err126 = {instancePath:instancePath+"/comments/" + i1+"/actor/login",schemaPath:"#/$defs/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data54};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data52.kind !== undefined){
let data55 = data52.kind;
if(typeof data55 !== "string"){
const err127 = {instancePath:instancePath+"/comments/" + i1+"/actor/kind",schemaPath:"#/$defs/actor/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.kind.type,parentSchema:schema32.properties.kind,data:data55};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
if(!((data55 === "human") || (data55 === "bot"))){
const err128 = {instancePath:instancePath+"/comments/" + i1+"/actor/kind",schemaPath:"#/$defs/actor/properties/kind/enum",keyword:"enum",params:{allowedValues: schema32.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.kind.enum,parentSchema:schema32.properties.kind,data:data55};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data52.role !== undefined){
let data56 = data52.role;
if(typeof data56 !== "string"){
const err129 = {instancePath:instancePath+"/comments/" + i1+"/actor/role",schemaPath:"#/$defs/actor/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.role.type,parentSchema:schema32.properties.role,data:data56};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
if(!((((((data56 === "none") || (data56 === "read")) || (data56 === "triage")) || (data56 === "write")) || (data56 === "maintain")) || (data56 === "admin"))){
const err130 = {instancePath:instancePath+"/comments/" + i1+"/actor/role",schemaPath:"#/$defs/actor/properties/role/enum",keyword:"enum",params:{allowedValues: schema32.properties.role.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.role.enum,parentSchema:schema32.properties.role,data:data56};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data52.role_verified !== undefined){
let data57 = data52.role_verified;
if(typeof data57 !== "boolean"){
const err131 = {instancePath:instancePath+"/comments/" + i1+"/actor/role_verified",schemaPath:"#/$defs/actor/properties/role_verified/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.role_verified.type,parentSchema:schema32.properties.role_verified,data:data57};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data52.bot_role !== undefined){
let data58 = data52.bot_role;
if(typeof data58 !== "string"){
const err132 = {instancePath:instancePath+"/comments/" + i1+"/actor/bot_role",schemaPath:"#/$defs/actor/properties/bot_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.bot_role.type,parentSchema:schema32.properties.bot_role,data:data58};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
}
else {
const err133 = {instancePath:instancePath+"/comments/" + i1+"/actor",schemaPath:"#/$defs/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data52};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data48.handled !== undefined){
let data59 = data48.handled;
if(typeof data59 !== "boolean"){
const err134 = {instancePath:instancePath+"/comments/" + i1+"/handled",schemaPath:"#/properties/comments/items/properties/handled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.comments.items.properties.handled.type,parentSchema:schema31.properties.comments.items.properties.handled,data:data59};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data48.text !== undefined){
let data60 = data48.text;
if(typeof data60 !== "string"){
const err135 = {instancePath:instancePath+"/comments/" + i1+"/text",schemaPath:"#/properties/comments/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.comments.items.properties.text.type,parentSchema:schema31.properties.comments.items.properties.text,data:data60};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data48.command !== undefined){
let data61 = data48.command;
if((typeof data61 !== "string") && (data61 !== null)){
const err136 = {instancePath:instancePath+"/comments/" + i1+"/command",schemaPath:"#/properties/comments/items/properties/command/type",keyword:"type",params:{type: schema31.properties.comments.items.properties.command.type},message:"must be string,null",schema:schema31.properties.comments.items.properties.command.type,parentSchema:schema31.properties.comments.items.properties.command,data:data61};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
}
else {
const err137 = {instancePath:instancePath+"/comments/" + i1,schemaPath:"#/properties/comments/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.comments.items.type,parentSchema:schema31.properties.comments.items,data:data48};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
}
else {
const err138 = {instancePath:instancePath+"/comments",schemaPath:"#/properties/comments/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.comments.type,parentSchema:schema31.properties.comments,data:data47};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data.reviews !== undefined){
let data62 = data.reviews;
if(Array.isArray(data62)){
const len2 = data62.length;
for(let i2=0; i2<len2; i2++){
let data63 = data62[i2];
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
if(data63.id === undefined){
const err139 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
if(data63.created_at === undefined){
const err140 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
if(data63.revised_at === undefined){
const err141 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "revised_at"},message:"must have required property '"+"revised_at"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
if(data63.actor === undefined){
const err142 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
if(data63.handled === undefined){
const err143 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "handled"},message:"must have required property '"+"handled"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
if(data63.text === undefined){
const err144 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(data63.command === undefined){
const err145 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
if(data63.review_state === undefined){
const err146 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/required",keyword:"required",params:{missingProperty: "review_state"},message:"must have required property '"+"review_state"+"'",schema:schema31.properties.reviews.items.required,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
for(const key8 in data63){
if(!((((((((key8 === "id") || (key8 === "created_at")) || (key8 === "revised_at")) || (key8 === "actor")) || (key8 === "handled")) || (key8 === "text")) || (key8 === "command")) || (key8 === "review_state"))){
const err147 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
if(data63.id !== undefined){
let data64 = data63.id;
if(typeof data64 !== "string"){
const err148 = {instancePath:instancePath+"/reviews/" + i2+"/id",schemaPath:"#/properties/reviews/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.reviews.items.properties.id.type,parentSchema:schema31.properties.reviews.items.properties.id,data:data64};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data63.created_at !== undefined){
let data65 = data63.created_at;
if(typeof data65 !== "string"){
const err149 = {instancePath:instancePath+"/reviews/" + i2+"/created_at",schemaPath:"#/properties/reviews/items/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.reviews.items.properties.created_at.type,parentSchema:schema31.properties.reviews.items.properties.created_at,data:data65};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data63.revised_at !== undefined){
let data66 = data63.revised_at;
if(typeof data66 !== "string"){
const err150 = {instancePath:instancePath+"/reviews/" + i2+"/revised_at",schemaPath:"#/properties/reviews/items/properties/revised_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.reviews.items.properties.revised_at.type,parentSchema:schema31.properties.reviews.items.properties.revised_at,data:data66};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
if(data63.actor !== undefined){
let data67 = data63.actor;
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
if(data67.id === undefined){
const err151 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema32.required,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
if(data67.login === undefined){
const err152 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
if(data67.kind === undefined){
const err153 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema32.required,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(data67.role === undefined){
const err154 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema32.required,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
if(data67.role_verified === undefined){
const err155 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role_verified"},message:"must have required property '"+"role_verified"+"'",schema:schema32.required,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
for(const key9 in data67){
if(!((((((key9 === "id") || (key9 === "login")) || (key9 === "kind")) || (key9 === "role")) || (key9 === "role_verified")) || (key9 === "bot_role"))){
const err156 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data67.id !== undefined){
let data68 = data67.id;
if(typeof data68 !== "string"){
const err157 = {instancePath:instancePath+"/reviews/" + i2+"/actor/id",schemaPath:"#/$defs/actor/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.id.type,parentSchema:schema32.properties.id,data:data68};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data67.login !== undefined){
let data69 = data67.login;
if(typeof data69 !== "string"){
const err158 = {instancePath:instancePath+"/reviews/" + i2+"/actor/login",schemaPath:"#/$defs/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data69};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data67.kind !== undefined){
let data70 = data67.kind;
if(typeof data70 !== "string"){
const err159 = {instancePath:instancePath+"/reviews/" + i2+"/actor/kind",schemaPath:"#/$defs/actor/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.kind.type,parentSchema:schema32.properties.kind,data:data70};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
if(!((data70 === "human") || (data70 === "bot"))){
const err160 = {instancePath:instancePath+"/reviews/" + i2+"/actor/kind",schemaPath:"#/$defs/actor/properties/kind/enum",keyword:"enum",params:{allowedValues: schema32.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.kind.enum,parentSchema:schema32.properties.kind,data:data70};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data67.role !== undefined){
let data71 = data67.role;
if(typeof data71 !== "string"){
const err161 = {instancePath:instancePath+"/reviews/" + i2+"/actor/role",schemaPath:"#/$defs/actor/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.role.type,parentSchema:schema32.properties.role,data:data71};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
if(!((((((data71 === "none") || (data71 === "read")) || (data71 === "triage")) || (data71 === "write")) || (data71 === "maintain")) || (data71 === "admin"))){
const err162 = {instancePath:instancePath+"/reviews/" + i2+"/actor/role",schemaPath:"#/$defs/actor/properties/role/enum",keyword:"enum",params:{allowedValues: schema32.properties.role.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.role.enum,parentSchema:schema32.properties.role,data:data71};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data67.role_verified !== undefined){
let data72 = data67.role_verified;
if(typeof data72 !== "boolean"){
const err163 = {instancePath:instancePath+"/reviews/" + i2+"/actor/role_verified",schemaPath:"#/$defs/actor/properties/role_verified/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.role_verified.type,parentSchema:schema32.properties.role_verified,data:data72};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data67.bot_role !== undefined){
let data73 = data67.bot_role;
if(typeof data73 !== "string"){
const err164 = {instancePath:instancePath+"/reviews/" + i2+"/actor/bot_role",schemaPath:"#/$defs/actor/properties/bot_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.bot_role.type,parentSchema:schema32.properties.bot_role,data:data73};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
}
else {
const err165 = {instancePath:instancePath+"/reviews/" + i2+"/actor",schemaPath:"#/$defs/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data67};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data63.handled !== undefined){
let data74 = data63.handled;
if(typeof data74 !== "boolean"){
const err166 = {instancePath:instancePath+"/reviews/" + i2+"/handled",schemaPath:"#/properties/reviews/items/properties/handled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.reviews.items.properties.handled.type,parentSchema:schema31.properties.reviews.items.properties.handled,data:data74};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data63.text !== undefined){
let data75 = data63.text;
if(typeof data75 !== "string"){
const err167 = {instancePath:instancePath+"/reviews/" + i2+"/text",schemaPath:"#/properties/reviews/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.reviews.items.properties.text.type,parentSchema:schema31.properties.reviews.items.properties.text,data:data75};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
if(data63.command !== undefined){
let data76 = data63.command;
if((typeof data76 !== "string") && (data76 !== null)){
const err168 = {instancePath:instancePath+"/reviews/" + i2+"/command",schemaPath:"#/properties/reviews/items/properties/command/type",keyword:"type",params:{type: schema31.properties.reviews.items.properties.command.type},message:"must be string,null",schema:schema31.properties.reviews.items.properties.command.type,parentSchema:schema31.properties.reviews.items.properties.command,data:data76};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data63.review_state !== undefined){
let data77 = data63.review_state;
if(typeof data77 !== "string"){
const err169 = {instancePath:instancePath+"/reviews/" + i2+"/review_state",schemaPath:"#/properties/reviews/items/properties/review_state/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.reviews.items.properties.review_state.type,parentSchema:schema31.properties.reviews.items.properties.review_state,data:data77};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
if(!((((data77 === "approved") || (data77 === "changes_requested")) || (data77 === "commented")) || (data77 === "dismissed"))){
const err170 = {instancePath:instancePath+"/reviews/" + i2+"/review_state",schemaPath:"#/properties/reviews/items/properties/review_state/enum",keyword:"enum",params:{allowedValues: schema31.properties.reviews.items.properties.review_state.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.reviews.items.properties.review_state.enum,parentSchema:schema31.properties.reviews.items.properties.review_state,data:data77};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
}
else {
const err171 = {instancePath:instancePath+"/reviews/" + i2,schemaPath:"#/properties/reviews/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.reviews.items.type,parentSchema:schema31.properties.reviews.items,data:data63};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
}
else {
const err172 = {instancePath:instancePath+"/reviews",schemaPath:"#/properties/reviews/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.reviews.type,parentSchema:schema31.properties.reviews,data:data62};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data.label_applications !== undefined){
let data78 = data.label_applications;
if(Array.isArray(data78)){
const len3 = data78.length;
for(let i3=0; i3<len3; i3++){
let data79 = data78[i3];
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
if(data79.id === undefined){
const err173 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.label_applications.items.required,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
if(data79.created_at === undefined){
const err174 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'",schema:schema31.properties.label_applications.items.required,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
if(data79.revised_at === undefined){
const err175 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/required",keyword:"required",params:{missingProperty: "revised_at"},message:"must have required property '"+"revised_at"+"'",schema:schema31.properties.label_applications.items.required,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
if(data79.actor === undefined){
const err176 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.properties.label_applications.items.required,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
if(data79.handled === undefined){
const err177 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/required",keyword:"required",params:{missingProperty: "handled"},message:"must have required property '"+"handled"+"'",schema:schema31.properties.label_applications.items.required,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
if(data79.label === undefined){
const err178 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/required",keyword:"required",params:{missingProperty: "label"},message:"must have required property '"+"label"+"'",schema:schema31.properties.label_applications.items.required,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
for(const key10 in data79){
if(!((((((key10 === "id") || (key10 === "created_at")) || (key10 === "revised_at")) || (key10 === "actor")) || (key10 === "handled")) || (key10 === "label"))){
const err179 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data79.id !== undefined){
let data80 = data79.id;
if(typeof data80 !== "string"){
const err180 = {instancePath:instancePath+"/label_applications/" + i3+"/id",schemaPath:"#/properties/label_applications/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_applications.items.properties.id.type,parentSchema:schema31.properties.label_applications.items.properties.id,data:data80};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data79.created_at !== undefined){
let data81 = data79.created_at;
if(typeof data81 !== "string"){
const err181 = {instancePath:instancePath+"/label_applications/" + i3+"/created_at",schemaPath:"#/properties/label_applications/items/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_applications.items.properties.created_at.type,parentSchema:schema31.properties.label_applications.items.properties.created_at,data:data81};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data79.revised_at !== undefined){
let data82 = data79.revised_at;
if(typeof data82 !== "string"){
const err182 = {instancePath:instancePath+"/label_applications/" + i3+"/revised_at",schemaPath:"#/properties/label_applications/items/properties/revised_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_applications.items.properties.revised_at.type,parentSchema:schema31.properties.label_applications.items.properties.revised_at,data:data82};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data79.actor !== undefined){
let data83 = data79.actor;
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
if(data83.id === undefined){
const err183 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema32.required,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
if(data83.login === undefined){
const err184 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
if(data83.kind === undefined){
const err185 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema32.required,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
if(data83.role === undefined){
const err186 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema32.required,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
if(data83.role_verified === undefined){
const err187 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/required",keyword:"required",params:{missingProperty: "role_verified"},message:"must have required property '"+"role_verified"+"'",schema:schema32.required,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
for(const key11 in data83){
if(!((((((key11 === "id") || (key11 === "login")) || (key11 === "kind")) || (key11 === "role")) || (key11 === "role_verified")) || (key11 === "bot_role"))){
const err188 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data83.id !== undefined){
let data84 = data83.id;
if(typeof data84 !== "string"){
const err189 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/id",schemaPath:"#/$defs/actor/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.id.type,parentSchema:schema32.properties.id,data:data84};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data83.login !== undefined){
let data85 = data83.login;
if(typeof data85 !== "string"){
const err190 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/login",schemaPath:"#/$defs/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data85};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data83.kind !== undefined){
let data86 = data83.kind;
if(typeof data86 !== "string"){
const err191 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/kind",schemaPath:"#/$defs/actor/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.kind.type,parentSchema:schema32.properties.kind,data:data86};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
if(!((data86 === "human") || (data86 === "bot"))){
const err192 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/kind",schemaPath:"#/$defs/actor/properties/kind/enum",keyword:"enum",params:{allowedValues: schema32.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.kind.enum,parentSchema:schema32.properties.kind,data:data86};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data83.role !== undefined){
let data87 = data83.role;
if(typeof data87 !== "string"){
const err193 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/role",schemaPath:"#/$defs/actor/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.role.type,parentSchema:schema32.properties.role,data:data87};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
if(!((((((data87 === "none") || (data87 === "read")) || (data87 === "triage")) || (data87 === "write")) || (data87 === "maintain")) || (data87 === "admin"))){
const err194 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/role",schemaPath:"#/$defs/actor/properties/role/enum",keyword:"enum",params:{allowedValues: schema32.properties.role.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.role.enum,parentSchema:schema32.properties.role,data:data87};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data83.role_verified !== undefined){
let data88 = data83.role_verified;
if(typeof data88 !== "boolean"){
const err195 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/role_verified",schemaPath:"#/$defs/actor/properties/role_verified/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.role_verified.type,parentSchema:schema32.properties.role_verified,data:data88};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
if(data83.bot_role !== undefined){
let data89 = data83.bot_role;
if(typeof data89 !== "string"){
const err196 = {instancePath:instancePath+"/label_applications/" + i3+"/actor/bot_role",schemaPath:"#/$defs/actor/properties/bot_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.bot_role.type,parentSchema:schema32.properties.bot_role,data:data89};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
}
else {
const err197 = {instancePath:instancePath+"/label_applications/" + i3+"/actor",schemaPath:"#/$defs/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data83};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
if(data79.handled !== undefined){
let data90 = data79.handled;
if(typeof data90 !== "boolean"){
const err198 = {instancePath:instancePath+"/label_applications/" + i3+"/handled",schemaPath:"#/properties/label_applications/items/properties/handled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.label_applications.items.properties.handled.type,parentSchema:schema31.properties.label_applications.items.properties.handled,data:data90};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data79.label !== undefined){
let data91 = data79.label;
if(typeof data91 !== "string"){
const err199 = {instancePath:instancePath+"/label_applications/" + i3+"/label",schemaPath:"#/properties/label_applications/items/properties/label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_applications.items.properties.label.type,parentSchema:schema31.properties.label_applications.items.properties.label,data:data91};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/label_applications/" + i3,schemaPath:"#/properties/label_applications/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.label_applications.items.type,parentSchema:schema31.properties.label_applications.items,data:data79};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
}
else {
const err201 = {instancePath:instancePath+"/label_applications",schemaPath:"#/properties/label_applications/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.label_applications.type,parentSchema:schema31.properties.label_applications,data:data78};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
if(data.receipt !== undefined){
let data92 = data.receipt;
if((!(data92 && typeof data92 == "object" && !Array.isArray(data92))) && (data92 !== null)){
const err202 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/type",keyword:"type",params:{type: schema31.properties.receipt.type},message:"must be object,null",schema:schema31.properties.receipt.type,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
if(data92.agent === undefined){
const err203 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "agent"},message:"must have required property '"+"agent"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
if(data92.through === undefined){
const err204 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "through"},message:"must have required property '"+"through"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
if(data92.ids === undefined){
const err205 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "ids"},message:"must have required property '"+"ids"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
if(data92.head_sha === undefined){
const err206 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "head_sha"},message:"must have required property '"+"head_sha"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
if(data92.at === undefined){
const err207 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
if(data92.outcome === undefined){
const err208 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
if(data92.failures === undefined){
const err209 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "failures"},message:"must have required property '"+"failures"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
if(data92.polled === undefined){
const err210 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "polled"},message:"must have required property '"+"polled"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
if(data92.run_url === undefined){
const err211 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "run_url"},message:"must have required property '"+"run_url"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
for(const key12 in data92){
if(!(func1.call(schema31.properties.receipt.properties, key12))){
const err212 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.receipt,data:data92};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
if(data92.agent !== undefined){
let data93 = data92.agent;
if(typeof data93 !== "string"){
const err213 = {instancePath:instancePath+"/receipt/agent",schemaPath:"#/properties/receipt/properties/agent/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.agent.type,parentSchema:schema31.properties.receipt.properties.agent,data:data93};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
if(data92.through !== undefined){
let data94 = data92.through;
if(typeof data94 !== "string"){
const err214 = {instancePath:instancePath+"/receipt/through",schemaPath:"#/properties/receipt/properties/through/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.through.type,parentSchema:schema31.properties.receipt.properties.through,data:data94};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data92.ids !== undefined){
let data95 = data92.ids;
if(Array.isArray(data95)){
const len4 = data95.length;
for(let i4=0; i4<len4; i4++){
let data96 = data95[i4];
if(typeof data96 !== "string"){
const err215 = {instancePath:instancePath+"/receipt/ids/" + i4,schemaPath:"#/properties/receipt/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.ids.items.type,parentSchema:schema31.properties.receipt.properties.ids.items,data:data96};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
}
else {
const err216 = {instancePath:instancePath+"/receipt/ids",schemaPath:"#/properties/receipt/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.receipt.properties.ids.type,parentSchema:schema31.properties.receipt.properties.ids,data:data95};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data92.head_sha !== undefined){
let data97 = data92.head_sha;
if((typeof data97 !== "string") && (data97 !== null)){
const err217 = {instancePath:instancePath+"/receipt/head_sha",schemaPath:"#/properties/receipt/properties/head_sha/type",keyword:"type",params:{type: schema31.properties.receipt.properties.head_sha.type},message:"must be string,null",schema:schema31.properties.receipt.properties.head_sha.type,parentSchema:schema31.properties.receipt.properties.head_sha,data:data97};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data92.at !== undefined){
let data98 = data92.at;
if(typeof data98 !== "string"){
const err218 = {instancePath:instancePath+"/receipt/at",schemaPath:"#/properties/receipt/properties/at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.at.type,parentSchema:schema31.properties.receipt.properties.at,data:data98};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
if(data92.outcome !== undefined){
let data99 = data92.outcome;
if(typeof data99 !== "string"){
const err219 = {instancePath:instancePath+"/receipt/outcome",schemaPath:"#/properties/receipt/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.outcome.type,parentSchema:schema31.properties.receipt.properties.outcome,data:data99};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
if(!((((data99 === "success") || (data99 === "failure")) || (data99 === "skipped")) || (data99 === "cancelled"))){
const err220 = {instancePath:instancePath+"/receipt/outcome",schemaPath:"#/properties/receipt/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema31.properties.receipt.properties.outcome.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.receipt.properties.outcome.enum,parentSchema:schema31.properties.receipt.properties.outcome,data:data99};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
if(data92.failures !== undefined){
let data100 = data92.failures;
if(!(((typeof data100 == "number") && (!(data100 % 1) && !isNaN(data100))) && (isFinite(data100)))){
const err221 = {instancePath:instancePath+"/receipt/failures",schemaPath:"#/properties/receipt/properties/failures/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.receipt.properties.failures.type,parentSchema:schema31.properties.receipt.properties.failures,data:data100};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data92.polled !== undefined){
let data101 = data92.polled;
if(!(((typeof data101 == "number") && (!(data101 % 1) && !isNaN(data101))) && (isFinite(data101)))){
const err222 = {instancePath:instancePath+"/receipt/polled",schemaPath:"#/properties/receipt/properties/polled/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.receipt.properties.polled.type,parentSchema:schema31.properties.receipt.properties.polled,data:data101};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data92.run_url !== undefined){
let data102 = data92.run_url;
if((typeof data102 !== "string") && (data102 !== null)){
const err223 = {instancePath:instancePath+"/receipt/run_url",schemaPath:"#/properties/receipt/properties/run_url/type",keyword:"type",params:{type: schema31.properties.receipt.properties.run_url.type},message:"must be string,null",schema:schema31.properties.receipt.properties.run_url.type,parentSchema:schema31.properties.receipt.properties.run_url,data:data102};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
}
}
}
else {
const err224 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
