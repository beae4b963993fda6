// Generated from schemas/event.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"NormalizedEvent","type":"object","additionalProperties":false,"required":["repo","entity","transition","actor","state","source"],"properties":{"repo":{"type":"string","pattern":"^(?!(.*/)?\\.\\.?(/|$))[\\w.-]+(/[\\w.-]+)+$"},"entity":{"type":"object","additionalProperties":false,"required":["kind","id","url"],"properties":{"kind":{"type":"string","enum":["work_item","change_proposal","conversation"]},"id":{"type":"integer"},"key":{"type":"string"},"url":{"type":"string"},"linked_change_proposal":{"type":"object","additionalProperties":false,"required":["id","url"],"properties":{"id":{"type":"integer"},"url":{"type":"string"}}}}},"transition":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["opened","reopened","edited","synchronized","marked_ready","closed","merged","label_changed","comment_added","comment_edited","comment_deleted","review_submitted","updated"]},"label":{"type":"object","additionalProperties":false,"required":["name","action"],"properties":{"name":{"type":"string"},"action":{"type":"string","enum":["added","removed"]}}},"comment":{"type":"object","additionalProperties":false,"required":["body"],"properties":{"id":{"type":"string"},"parent_id":{"type":"string"},"body":{"type":"string"},"command":{"type":"string"},"instruction":{"type":"string"}}},"review":{"type":"object","additionalProperties":false,"required":["state","reviewer_id"],"properties":{"state":{"type":"string","enum":["approved","changes_requested","commented","dismissed"]},"reviewer_id":{"type":"string"}}}}},"actor":{"type":"object","additionalProperties":false,"required":["id","kind","role","is_entity_author"],"properties":{"id":{"type":"string"},"kind":{"type":"string","enum":["human","bot"]},"role":{"type":"string","enum":["admin","maintain","write","triage","read","none","external"]},"role_verified":{"type":"boolean"},"bot_role":{"type":"string"},"is_entity_author":{"type":"boolean"}}},"state":{"type":"object","additionalProperties":false,"required":["labels"],"properties":{"labels":{"type":"array","items":{"type":"string"}},"conversation":{"type":"object","additionalProperties":false,"required":["category"],"properties":{"category":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"id":{"type":"string"},"name":{"type":"string"},"slug":{"type":"string"},"format":{"type":"string"}}}}},"change_proposal":{"type":"object","additionalProperties":false,"required":["id","head_repo","base_repo","head_ref","base_ref","head_sha","author_id","is_fork"],"properties":{"id":{"type":"integer"},"head_repo":{"type":"string"},"base_repo":{"type":"string"},"head_ref":{"type":"string"},"base_ref":{"type":"string"},"head_sha":{"type":"string"},"author_id":{"type":"string"},"is_fork":{"type":"boolean"}}}}},"source":{"type":"object","additionalProperties":false,"required":["system","raw_type"],"properties":{"system":{"type":"string","enum":["github","gitlab","jira","manual","schedule"]},"raw_type":{"type":"string"},"raw_action":{"type":"string"}}}}};
const pattern4 = new RegExp("^(?!(.*/)?\\.\\.?(/|$))[\\w.-]+(/[\\w.-]+)+$", "u");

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
if(data.repo === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repo"},message:"must have required property '"+"repo"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.entity === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "entity"},message:"must have required property '"+"entity"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.transition === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "transition"},message:"must have required property '"+"transition"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.actor === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.state === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "state"},message:"must have required property '"+"state"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.source === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "source"},message:"must have required property '"+"source"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "repo") || (key0 === "entity")) || (key0 === "transition")) || (key0 === "actor")) || (key0 === "state")) || (key0 === "source"))){
const err6 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.repo !== undefined){
let data0 = data.repo;
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
const err7 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/pattern",keyword:"pattern",params:{pattern: "^(?!(.*/)?\\.\\.?(/|$))[\\w.-]+(/[\\w.-]+)+$"},message:"must match pattern \""+"^(?!(.*/)?\\.\\.?(/|$))[\\w.-]+(/[\\w.-]+)+$"+"\"",schema:"^(?!(.*/)?\\.\\.?(/|$))[\\w.-]+(/[\\w.-]+)+$",parentSchema:schema31.properties.repo,data:data0};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.repo.type,parentSchema:schema31.properties.repo,data:data0};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.entity !== undefined){
let data1 = data.entity;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.kind === undefined){
const err9 = {instancePath:instancePath+"/entity",schemaPath:"#/properties/entity/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.properties.entity.required,parentSchema:schema31.properties.entity,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data1.id === undefined){
const err10 = {instancePath:instancePath+"/entity",schemaPath:"#/properties/entity/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.entity.required,parentSchema:schema31.properties.entity,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data1.url === undefined){
const err11 = {instancePath:instancePath+"/entity",schemaPath:"#/properties/entity/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema31.properties.entity.required,parentSchema:schema31.properties.entity,data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
for(const key1 in data1){
if(!(((((key1 === "kind") || (key1 === "id")) || (key1 === "key")) || (key1 === "url")) || (key1 === "linked_change_proposal"))){
const err12 = {instancePath:instancePath+"/entity",schemaPath:"#/properties/entity/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity,data:data1};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data1.kind !== undefined){
let data2 = data1.kind;
if(typeof data2 !== "string"){
const err13 = {instancePath:instancePath+"/entity/kind",schemaPath:"#/properties/entity/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity.properties.kind.type,parentSchema:schema31.properties.entity.properties.kind,data:data2};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!(((data2 === "work_item") || (data2 === "change_proposal")) || (data2 === "conversation"))){
const err14 = {instancePath:instancePath+"/entity/kind",schemaPath:"#/properties/entity/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.entity.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.entity.properties.kind.enum,parentSchema:schema31.properties.entity.properties.kind,data:data2};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data1.id !== undefined){
let data3 = data1.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err15 = {instancePath:instancePath+"/entity/id",schemaPath:"#/properties/entity/properties/id/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.entity.properties.id.type,parentSchema:schema31.properties.entity.properties.id,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data1.key !== undefined){
let data4 = data1.key;
if(typeof data4 !== "string"){
const err16 = {instancePath:instancePath+"/entity/key",schemaPath:"#/properties/entity/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity.properties.key.type,parentSchema:schema31.properties.entity.properties.key,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data1.url !== undefined){
let data5 = data1.url;
if(typeof data5 !== "string"){
const err17 = {instancePath:instancePath+"/entity/url",schemaPath:"#/properties/entity/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity.properties.url.type,parentSchema:schema31.properties.entity.properties.url,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data1.linked_change_proposal !== undefined){
let data6 = data1.linked_change_proposal;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.id === undefined){
const err18 = {instancePath:instancePath+"/entity/linked_change_proposal",schemaPath:"#/properties/entity/properties/linked_change_proposal/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.entity.properties.linked_change_proposal.required,parentSchema:schema31.properties.entity.properties.linked_change_proposal,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data6.url === undefined){
const err19 = {instancePath:instancePath+"/entity/linked_change_proposal",schemaPath:"#/properties/entity/properties/linked_change_proposal/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema31.properties.entity.properties.linked_change_proposal.required,parentSchema:schema31.properties.entity.properties.linked_change_proposal,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key2 in data6){
if(!((key2 === "id") || (key2 === "url"))){
const err20 = {instancePath:instancePath+"/entity/linked_change_proposal",schemaPath:"#/properties/entity/properties/linked_change_proposal/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity.properties.linked_change_proposal,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data6.id !== undefined){
let data7 = data6.id;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err21 = {instancePath:instancePath+"/entity/linked_change_proposal/id",schemaPath:"#/properties/entity/properties/linked_change_proposal/properties/id/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.entity.properties.linked_change_proposal.properties.id.type,parentSchema:schema31.properties.entity.properties.linked_change_proposal.properties.id,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data6.url !== undefined){
let data8 = data6.url;
if(typeof data8 !== "string"){
const err22 = {instancePath:instancePath+"/entity/linked_change_proposal/url",schemaPath:"#/properties/entity/properties/linked_change_proposal/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity.properties.linked_change_proposal.properties.url.type,parentSchema:schema31.properties.entity.properties.linked_change_proposal.properties.url,data:data8};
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
const err23 = {instancePath:instancePath+"/entity/linked_change_proposal",schemaPath:"#/properties/entity/properties/linked_change_proposal/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity.properties.linked_change_proposal.type,parentSchema:schema31.properties.entity.properties.linked_change_proposal,data:data6};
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
const err24 = {instancePath:instancePath+"/entity",schemaPath:"#/properties/entity/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity.type,parentSchema:schema31.properties.entity,data:data1};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.transition !== undefined){
let data9 = data.transition;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.kind === undefined){
const err25 = {instancePath:instancePath+"/transition",schemaPath:"#/properties/transition/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.properties.transition.required,parentSchema:schema31.properties.transition,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
for(const key3 in data9){
if(!((((key3 === "kind") || (key3 === "label")) || (key3 === "comment")) || (key3 === "review"))){
const err26 = {instancePath:instancePath+"/transition",schemaPath:"#/properties/transition/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.transition,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data9.kind !== undefined){
let data10 = data9.kind;
if(typeof data10 !== "string"){
const err27 = {instancePath:instancePath+"/transition/kind",schemaPath:"#/properties/transition/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.kind.type,parentSchema:schema31.properties.transition.properties.kind,data:data10};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(!(((((((((((((data10 === "opened") || (data10 === "reopened")) || (data10 === "edited")) || (data10 === "synchronized")) || (data10 === "marked_ready")) || (data10 === "closed")) || (data10 === "merged")) || (data10 === "label_changed")) || (data10 === "comment_added")) || (data10 === "comment_edited")) || (data10 === "comment_deleted")) || (data10 === "review_submitted")) || (data10 === "updated"))){
const err28 = {instancePath:instancePath+"/transition/kind",schemaPath:"#/properties/transition/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.transition.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.transition.properties.kind.enum,parentSchema:schema31.properties.transition.properties.kind,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data9.label !== undefined){
let data11 = data9.label;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.name === undefined){
const err29 = {instancePath:instancePath+"/transition/label",schemaPath:"#/properties/transition/properties/label/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema31.properties.transition.properties.label.required,parentSchema:schema31.properties.transition.properties.label,data:data11};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data11.action === undefined){
const err30 = {instancePath:instancePath+"/transition/label",schemaPath:"#/properties/transition/properties/label/required",keyword:"required",params:{missingProperty: "action"},message:"must have required property '"+"action"+"'",schema:schema31.properties.transition.properties.label.required,parentSchema:schema31.properties.transition.properties.label,data:data11};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
for(const key4 in data11){
if(!((key4 === "name") || (key4 === "action"))){
const err31 = {instancePath:instancePath+"/transition/label",schemaPath:"#/properties/transition/properties/label/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.transition.properties.label,data:data11};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data11.name !== undefined){
let data12 = data11.name;
if(typeof data12 !== "string"){
const err32 = {instancePath:instancePath+"/transition/label/name",schemaPath:"#/properties/transition/properties/label/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.label.properties.name.type,parentSchema:schema31.properties.transition.properties.label.properties.name,data:data12};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data11.action !== undefined){
let data13 = data11.action;
if(typeof data13 !== "string"){
const err33 = {instancePath:instancePath+"/transition/label/action",schemaPath:"#/properties/transition/properties/label/properties/action/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.label.properties.action.type,parentSchema:schema31.properties.transition.properties.label.properties.action,data:data13};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(!((data13 === "added") || (data13 === "removed"))){
const err34 = {instancePath:instancePath+"/transition/label/action",schemaPath:"#/properties/transition/properties/label/properties/action/enum",keyword:"enum",params:{allowedValues: schema31.properties.transition.properties.label.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.transition.properties.label.properties.action.enum,parentSchema:schema31.properties.transition.properties.label.properties.action,data:data13};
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
const err35 = {instancePath:instancePath+"/transition/label",schemaPath:"#/properties/transition/properties/label/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.transition.properties.label.type,parentSchema:schema31.properties.transition.properties.label,data:data11};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data9.comment !== undefined){
let data14 = data9.comment;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.body === undefined){
const err36 = {instancePath:instancePath+"/transition/comment",schemaPath:"#/properties/transition/properties/comment/required",keyword:"required",params:{missingProperty: "body"},message:"must have required property '"+"body"+"'",schema:schema31.properties.transition.properties.comment.required,parentSchema:schema31.properties.transition.properties.comment,data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
for(const key5 in data14){
if(!(((((key5 === "id") || (key5 === "parent_id")) || (key5 === "body")) || (key5 === "command")) || (key5 === "instruction"))){
const err37 = {instancePath:instancePath+"/transition/comment",schemaPath:"#/properties/transition/properties/comment/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.transition.properties.comment,data:data14};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data14.id !== undefined){
let data15 = data14.id;
if(typeof data15 !== "string"){
const err38 = {instancePath:instancePath+"/transition/comment/id",schemaPath:"#/properties/transition/properties/comment/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.comment.properties.id.type,parentSchema:schema31.properties.transition.properties.comment.properties.id,data:data15};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data14.parent_id !== undefined){
let data16 = data14.parent_id;
if(typeof data16 !== "string"){
const err39 = {instancePath:instancePath+"/transition/comment/parent_id",schemaPath:"#/properties/transition/properties/comment/properties/parent_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.comment.properties.parent_id.type,parentSchema:schema31.properties.transition.properties.comment.properties.parent_id,data:data16};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data14.body !== undefined){
let data17 = data14.body;
if(typeof data17 !== "string"){
const err40 = {instancePath:instancePath+"/transition/comment/body",schemaPath:"#/properties/transition/properties/comment/properties/body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.comment.properties.body.type,parentSchema:schema31.properties.transition.properties.comment.properties.body,data:data17};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data14.command !== undefined){
let data18 = data14.command;
if(typeof data18 !== "string"){
const err41 = {instancePath:instancePath+"/transition/comment/command",schemaPath:"#/properties/transition/properties/comment/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.comment.properties.command.type,parentSchema:schema31.properties.transition.properties.comment.properties.command,data:data18};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data14.instruction !== undefined){
let data19 = data14.instruction;
if(typeof data19 !== "string"){
const err42 = {instancePath:instancePath+"/transition/comment/instruction",schemaPath:"#/properties/transition/properties/comment/properties/instruction/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.comment.properties.instruction.type,parentSchema:schema31.properties.transition.properties.comment.properties.instruction,data:data19};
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
const err43 = {instancePath:instancePath+"/transition/comment",schemaPath:"#/properties/transition/properties/comment/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.transition.properties.comment.type,parentSchema:schema31.properties.transition.properties.comment,data:data14};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data9.review !== undefined){
let data20 = data9.review;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
if(data20.state === undefined){
const err44 = {instancePath:instancePath+"/transition/review",schemaPath:"#/properties/transition/properties/review/required",keyword:"required",params:{missingProperty: "state"},message:"must have required property '"+"state"+"'",schema:schema31.properties.transition.properties.review.required,parentSchema:schema31.properties.transition.properties.review,data:data20};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data20.reviewer_id === undefined){
const err45 = {instancePath:instancePath+"/transition/review",schemaPath:"#/properties/transition/properties/review/required",keyword:"required",params:{missingProperty: "reviewer_id"},message:"must have required property '"+"reviewer_id"+"'",schema:schema31.properties.transition.properties.review.required,parentSchema:schema31.properties.transition.properties.review,data:data20};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
for(const key6 in data20){
if(!((key6 === "state") || (key6 === "reviewer_id"))){
const err46 = {instancePath:instancePath+"/transition/review",schemaPath:"#/properties/transition/properties/review/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.transition.properties.review,data:data20};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data20.state !== undefined){
let data21 = data20.state;
if(typeof data21 !== "string"){
const err47 = {instancePath:instancePath+"/transition/review/state",schemaPath:"#/properties/transition/properties/review/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.review.properties.state.type,parentSchema:schema31.properties.transition.properties.review.properties.state,data:data21};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(!((((data21 === "approved") || (data21 === "changes_requested")) || (data21 === "commented")) || (data21 === "dismissed"))){
const err48 = {instancePath:instancePath+"/transition/review/state",schemaPath:"#/properties/transition/properties/review/properties/state/enum",keyword:"enum",params:{allowedValues: schema31.properties.transition.properties.review.properties.state.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.transition.properties.review.properties.state.enum,parentSchema:schema31.properties.transition.properties.review.properties.state,data:data21};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data20.reviewer_id !== undefined){
let data22 = data20.reviewer_id;
if(typeof data22 !== "string"){
const err49 = {instancePath:instancePath+"/transition/review/reviewer_id",schemaPath:"#/properties/transition/properties/review/properties/reviewer_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.transition.properties.review.properties.reviewer_id.type,parentSchema:schema31.properties.transition.properties.review.properties.reviewer_id,data:data22};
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
const err50 = {instancePath:instancePath+"/transition/review",schemaPath:"#/properties/transition/properties/review/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.transition.properties.review.type,parentSchema:schema31.properties.transition.properties.review,data:data20};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
}
else {
const err51 = {instancePath:instancePath+"/transition",schemaPath:"#/properties/transition/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.transition.type,parentSchema:schema31.properties.transition,data:data9};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data.actor !== undefined){
let data23 = data.actor;
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.id === undefined){
const err52 = {instancePath:instancePath+"/actor",schemaPath:"#/properties/actor/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.actor.required,parentSchema:schema31.properties.actor,data:data23};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
if(data23.kind === undefined){
const err53 = {instancePath:instancePath+"/actor",schemaPath:"#/properties/actor/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.properties.actor.required,parentSchema:schema31.properties.actor,data:data23};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(data23.role === undefined){
const err54 = {instancePath:instancePath+"/actor",schemaPath:"#/properties/actor/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema31.properties.actor.required,parentSchema:schema31.properties.actor,data:data23};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(data23.is_entity_author === undefined){
const err55 = {instancePath:instancePath+"/actor",schemaPath:"#/properties/actor/required",keyword:"required",params:{missingProperty: "is_entity_author"},message:"must have required property '"+"is_entity_author"+"'",schema:schema31.properties.actor.required,parentSchema:schema31.properties.actor,data:data23};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
for(const key7 in data23){
if(!((((((key7 === "id") || (key7 === "kind")) || (key7 === "role")) || (key7 === "role_verified")) || (key7 === "bot_role")) || (key7 === "is_entity_author"))){
const err56 = {instancePath:instancePath+"/actor",schemaPath:"#/properties/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.actor,data:data23};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data23.id !== undefined){
let data24 = data23.id;
if(typeof data24 !== "string"){
const err57 = {instancePath:instancePath+"/actor/id",schemaPath:"#/properties/actor/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actor.properties.id.type,parentSchema:schema31.properties.actor.properties.id,data:data24};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data23.kind !== undefined){
let data25 = data23.kind;
if(typeof data25 !== "string"){
const err58 = {instancePath:instancePath+"/actor/kind",schemaPath:"#/properties/actor/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actor.properties.kind.type,parentSchema:schema31.properties.actor.properties.kind,data:data25};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
if(!((data25 === "human") || (data25 === "bot"))){
const err59 = {instancePath:instancePath+"/actor/kind",schemaPath:"#/properties/actor/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.actor.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.actor.properties.kind.enum,parentSchema:schema31.properties.actor.properties.kind,data:data25};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data23.role !== undefined){
let data26 = data23.role;
if(typeof data26 !== "string"){
const err60 = {instancePath:instancePath+"/actor/role",schemaPath:"#/properties/actor/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actor.properties.role.type,parentSchema:schema31.properties.actor.properties.role,data:data26};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(!(((((((data26 === "admin") || (data26 === "maintain")) || (data26 === "write")) || (data26 === "triage")) || (data26 === "read")) || (data26 === "none")) || (data26 === "external"))){
const err61 = {instancePath:instancePath+"/actor/role",schemaPath:"#/properties/actor/properties/role/enum",keyword:"enum",params:{allowedValues: schema31.properties.actor.properties.role.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.actor.properties.role.enum,parentSchema:schema31.properties.actor.properties.role,data:data26};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data23.role_verified !== undefined){
let data27 = data23.role_verified;
if(typeof data27 !== "boolean"){
const err62 = {instancePath:instancePath+"/actor/role_verified",schemaPath:"#/properties/actor/properties/role_verified/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.actor.properties.role_verified.type,parentSchema:schema31.properties.actor.properties.role_verified,data:data27};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data23.bot_role !== undefined){
let data28 = data23.bot_role;
if(typeof data28 !== "string"){
const err63 = {instancePath:instancePath+"/actor/bot_role",schemaPath:"#/properties/actor/properties/bot_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.actor.properties.bot_role.type,parentSchema:schema31.properties.actor.properties.bot_role,data:data28};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data23.is_entity_author !== undefined){
let data29 = data23.is_entity_author;
if(typeof data29 !== "boolean"){
const err64 = {instancePath:instancePath+"/actor/is_entity_author",schemaPath:"#/properties/actor/properties/is_entity_author/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.actor.properties.is_entity_author.type,parentSchema:schema31.properties.actor.properties.is_entity_author,data:data29};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
}
else {
const err65 = {instancePath:instancePath+"/actor",schemaPath:"#/properties/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.actor.type,parentSchema:schema31.properties.actor,data:data23};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data.state !== undefined){
let data30 = data.state;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
if(data30.labels === undefined){
const err66 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema31.properties.state.required,parentSchema:schema31.properties.state,data:data30};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
for(const key8 in data30){
if(!(((key8 === "labels") || (key8 === "conversation")) || (key8 === "change_proposal"))){
const err67 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.state,data:data30};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data30.labels !== undefined){
let data31 = data30.labels;
if(Array.isArray(data31)){
const len0 = data31.length;
for(let i0=0; i0<len0; i0++){
let data32 = data31[i0];
if(typeof data32 !== "string"){
const err68 = {instancePath:instancePath+"/state/labels/" + i0,schemaPath:"#/properties/state/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.labels.items.type,parentSchema:schema31.properties.state.properties.labels.items,data:data32};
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
const err69 = {instancePath:instancePath+"/state/labels",schemaPath:"#/properties/state/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.state.properties.labels.type,parentSchema:schema31.properties.state.properties.labels,data:data31};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data30.conversation !== undefined){
let data33 = data30.conversation;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
if(data33.category === undefined){
const err70 = {instancePath:instancePath+"/state/conversation",schemaPath:"#/properties/state/properties/conversation/required",keyword:"required",params:{missingProperty: "category"},message:"must have required property '"+"category"+"'",schema:schema31.properties.state.properties.conversation.required,parentSchema:schema31.properties.state.properties.conversation,data:data33};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
for(const key9 in data33){
if(!(key9 === "category")){
const err71 = {instancePath:instancePath+"/state/conversation",schemaPath:"#/properties/state/properties/conversation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.state.properties.conversation,data:data33};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data33.category !== undefined){
let data34 = data33.category;
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
if(data34.name === undefined){
const err72 = {instancePath:instancePath+"/state/conversation/category",schemaPath:"#/properties/state/properties/conversation/properties/category/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema31.properties.state.properties.conversation.properties.category.required,parentSchema:schema31.properties.state.properties.conversation.properties.category,data:data34};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
for(const key10 in data34){
if(!((((key10 === "id") || (key10 === "name")) || (key10 === "slug")) || (key10 === "format"))){
const err73 = {instancePath:instancePath+"/state/conversation/category",schemaPath:"#/properties/state/properties/conversation/properties/category/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.state.properties.conversation.properties.category,data:data34};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data34.id !== undefined){
let data35 = data34.id;
if(typeof data35 !== "string"){
const err74 = {instancePath:instancePath+"/state/conversation/category/id",schemaPath:"#/properties/state/properties/conversation/properties/category/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.conversation.properties.category.properties.id.type,parentSchema:schema31.properties.state.properties.conversation.properties.category.properties.id,data:data35};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data34.name !== undefined){
let data36 = data34.name;
if(typeof data36 !== "string"){
const err75 = {instancePath:instancePath+"/state/conversation/category/name",schemaPath:"#/properties/state/properties/conversation/properties/category/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.conversation.properties.category.properties.name.type,parentSchema:schema31.properties.state.properties.conversation.properties.category.properties.name,data:data36};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data34.slug !== undefined){
let data37 = data34.slug;
if(typeof data37 !== "string"){
const err76 = {instancePath:instancePath+"/state/conversation/category/slug",schemaPath:"#/properties/state/properties/conversation/properties/category/properties/slug/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.conversation.properties.category.properties.slug.type,parentSchema:schema31.properties.state.properties.conversation.properties.category.properties.slug,data:data37};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data34.format !== undefined){
let data38 = data34.format;
if(typeof data38 !== "string"){
const err77 = {instancePath:instancePath+"/state/conversation/category/format",schemaPath:"#/properties/state/properties/conversation/properties/category/properties/format/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.conversation.properties.category.properties.format.type,parentSchema:schema31.properties.state.properties.conversation.properties.category.properties.format,data:data38};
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
const err78 = {instancePath:instancePath+"/state/conversation/category",schemaPath:"#/properties/state/properties/conversation/properties/category/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.state.properties.conversation.properties.category.type,parentSchema:schema31.properties.state.properties.conversation.properties.category,data:data34};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
}
else {
const err79 = {instancePath:instancePath+"/state/conversation",schemaPath:"#/properties/state/properties/conversation/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.state.properties.conversation.type,parentSchema:schema31.properties.state.properties.conversation,data:data33};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data30.change_proposal !== undefined){
let data39 = data30.change_proposal;
if(data39 && typeof data39 == "object" && !Array.isArray(data39)){
if(data39.id === undefined){
const err80 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data39.head_repo === undefined){
const err81 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "head_repo"},message:"must have required property '"+"head_repo"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
if(data39.base_repo === undefined){
const err82 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "base_repo"},message:"must have required property '"+"base_repo"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if(data39.head_ref === undefined){
const err83 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "head_ref"},message:"must have required property '"+"head_ref"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data39.base_ref === undefined){
const err84 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "base_ref"},message:"must have required property '"+"base_ref"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
if(data39.head_sha === undefined){
const err85 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "head_sha"},message:"must have required property '"+"head_sha"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(data39.author_id === undefined){
const err86 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "author_id"},message:"must have required property '"+"author_id"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
if(data39.is_fork === undefined){
const err87 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/required",keyword:"required",params:{missingProperty: "is_fork"},message:"must have required property '"+"is_fork"+"'",schema:schema31.properties.state.properties.change_proposal.required,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
for(const key11 in data39){
if(!((((((((key11 === "id") || (key11 === "head_repo")) || (key11 === "base_repo")) || (key11 === "head_ref")) || (key11 === "base_ref")) || (key11 === "head_sha")) || (key11 === "author_id")) || (key11 === "is_fork"))){
const err88 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data39.id !== undefined){
let data40 = data39.id;
if(!(((typeof data40 == "number") && (!(data40 % 1) && !isNaN(data40))) && (isFinite(data40)))){
const err89 = {instancePath:instancePath+"/state/change_proposal/id",schemaPath:"#/properties/state/properties/change_proposal/properties/id/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.change_proposal.properties.id.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.id,data:data40};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data39.head_repo !== undefined){
let data41 = data39.head_repo;
if(typeof data41 !== "string"){
const err90 = {instancePath:instancePath+"/state/change_proposal/head_repo",schemaPath:"#/properties/state/properties/change_proposal/properties/head_repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.change_proposal.properties.head_repo.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.head_repo,data:data41};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data39.base_repo !== undefined){
let data42 = data39.base_repo;
if(typeof data42 !== "string"){
const err91 = {instancePath:instancePath+"/state/change_proposal/base_repo",schemaPath:"#/properties/state/properties/change_proposal/properties/base_repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.change_proposal.properties.base_repo.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.base_repo,data:data42};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data39.head_ref !== undefined){
let data43 = data39.head_ref;
if(typeof data43 !== "string"){
const err92 = {instancePath:instancePath+"/state/change_proposal/head_ref",schemaPath:"#/properties/state/properties/change_proposal/properties/head_ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.change_proposal.properties.head_ref.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.head_ref,data:data43};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data39.base_ref !== undefined){
let data44 = data39.base_ref;
if(typeof data44 !== "string"){
const err93 = {instancePath:instancePath+"/state/change_proposal/base_ref",schemaPath:"#/properties/state/properties/change_proposal/properties/base_ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.change_proposal.properties.base_ref.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.base_ref,data:data44};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data39.head_sha !== undefined){
let data45 = data39.head_sha;
if(typeof data45 !== "string"){
const err94 = {instancePath:instancePath+"/state/change_proposal/head_sha",schemaPath:"#/properties/state/properties/change_proposal/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.change_proposal.properties.head_sha.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.head_sha,data:data45};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data39.author_id !== undefined){
let data46 = data39.author_id;
if(typeof data46 !== "string"){
const err95 = {instancePath:instancePath+"/state/change_proposal/author_id",schemaPath:"#/properties/state/properties/change_proposal/properties/author_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.change_proposal.properties.author_id.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.author_id,data:data46};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data39.is_fork !== undefined){
let data47 = data39.is_fork;
if(typeof data47 !== "boolean"){
const err96 = {instancePath:instancePath+"/state/change_proposal/is_fork",schemaPath:"#/properties/state/properties/change_proposal/properties/is_fork/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.state.properties.change_proposal.properties.is_fork.type,parentSchema:schema31.properties.state.properties.change_proposal.properties.is_fork,data:data47};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
}
else {
const err97 = {instancePath:instancePath+"/state/change_proposal",schemaPath:"#/properties/state/properties/change_proposal/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.state.properties.change_proposal.type,parentSchema:schema31.properties.state.properties.change_proposal,data:data39};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
}
else {
const err98 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.state.type,parentSchema:schema31.properties.state,data:data30};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data.source !== undefined){
let data48 = data.source;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
if(data48.system === undefined){
const err99 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "system"},message:"must have required property '"+"system"+"'",schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data48};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
if(data48.raw_type === undefined){
const err100 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "raw_type"},message:"must have required property '"+"raw_type"+"'",schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data48};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
for(const key12 in data48){
if(!(((key12 === "system") || (key12 === "raw_type")) || (key12 === "raw_action"))){
const err101 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.source,data:data48};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data48.system !== undefined){
let data49 = data48.system;
if(typeof data49 !== "string"){
const err102 = {instancePath:instancePath+"/source/system",schemaPath:"#/properties/source/properties/system/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.system.type,parentSchema:schema31.properties.source.properties.system,data:data49};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(!(((((data49 === "github") || (data49 === "gitlab")) || (data49 === "jira")) || (data49 === "manual")) || (data49 === "schedule"))){
const err103 = {instancePath:instancePath+"/source/system",schemaPath:"#/properties/source/properties/system/enum",keyword:"enum",params:{allowedValues: schema31.properties.source.properties.system.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.source.properties.system.enum,parentSchema:schema31.properties.source.properties.system,data:data49};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data48.raw_type !== undefined){
let data50 = data48.raw_type;
if(typeof data50 !== "string"){
const err104 = {instancePath:instancePath+"/source/raw_type",schemaPath:"#/properties/source/properties/raw_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.raw_type.type,parentSchema:schema31.properties.source.properties.raw_type,data:data50};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data48.raw_action !== undefined){
let data51 = data48.raw_action;
if(typeof data51 !== "string"){
const err105 = {instancePath:instancePath+"/source/raw_action",schemaPath:"#/properties/source/properties/raw_action/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.source.properties.raw_action.type,parentSchema:schema31.properties.source.properties.raw_action,data:data51};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
}
else {
const err106 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.source.type,parentSchema:schema31.properties.source,data:data48};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
}
else {
const err107 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
