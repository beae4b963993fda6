// Generated from schemas/spec-markers.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"SpecMarkers","type":"object","properties":{"managed":{"title":"Managed","type":"object","required":["source","requirements","paths","depends_on","order","kind","spec_merged_at","plan","key"],"properties":{"source":{"type":"integer","minimum":0},"requirements":{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":5},"paths":{"type":"array","items":{"type":"string"}},"depends_on":{"type":"array","items":{"anyOf":[{"type":"string"},{"type":"integer"}]}},"order":{"type":"integer"},"why":{"type":"string"},"kind":{"enum":["feature","bug","gap"]},"spec_merged_at":{"type":"string"},"plan":{"type":"integer","minimum":0},"key":{"type":"string"}}},"state":{"title":"SpecState","type":"object","required":["seq"],"properties":{"seq":{"type":"integer","minimum":0},"stage":{"enum":["tests","red-first","code","checks","review","rebase","repair","merge","plan"]},"dispatched_at":{"type":"string"},"scope":{"type":"array","items":{"type":"string"}},"admitted":{"type":"boolean"},"parked":{"enum":["blocked","needs-replan","spec-conflict","needs-human"]},"waits_for":{"type":"string"},"branch":{"type":"string"},"pr":{"type":"integer","minimum":0},"head_sha":{"type":"string"},"counted_sha":{"type":"string"},"green_sha":{"type":"string"},"lost_check":{"type":"string"},"updated_to":{"type":"string"},"resume":{"enum":["tests","red-first","code","checks","review","rebase","repair","merge","plan"]},"routed_sha":{"type":"string"},"attempt":{"type":"integer","minimum":0},"tries":{"type":"integer","minimum":0},"lost":{"type":"integer","minimum":0},"partials":{"type":"integer","minimum":0},"fixes":{"type":"integer","minimum":0},"fault":{"type":"string"},"req":{"type":"array","items":{"type":"string"}},"conflict":{"type":"array","items":{"type":"string"}},"frozen_files":{"type":"array","items":{"type":"string"}},"already_met":{"type":"array","items":{"type":"string"}},"last_command":{"type":"integer","minimum":0},"hint":{"type":"string"},"front":{"type":"integer","minimum":0},"intent_gap":{"type":"boolean"},"final_sha":{"type":"string"}}},"result":{"title":"SpecResult","type":"object","required":["seq","outcome"],"properties":{"seq":{"type":"integer","minimum":0},"outcome":{"enum":["pushed","no-change","too-big","spec-conflict","blocked","bad_plan","intent_gap"]},"head_sha":{"type":"string"},"frozen_files":{"type":"array","items":{"type":"string"}},"already_met":{"type":"array","items":{"type":"string"}},"ids":{"type":"array","items":{"type":"string"}},"question":{"type":"string"}}},"link":{"title":"Link","type":"object","required":["plan","requirements","issues","asks"],"properties":{"plan":{"type":"integer","minimum":0},"pr":{"type":"integer","minimum":0},"sha":{"type":"string"},"requirements":{"type":"array","items":{"type":"string"}},"issues":{"type":"array","items":{"type":"string"}},"asks":{"type":"array","items":{"title":"LinkedAsk","type":"object","required":["text","requirements"],"properties":{"text":{"type":"string"},"requirements":{"type":"array","items":{"type":"string"}},"excluded":{"type":"string"}}}}}},"gap":{"title":"Gap","type":"object","required":["requirements","sha"],"properties":{"requirements":{"type":"array","items":{"type":"string"}},"sha":{"type":"string"}}},"followup":{"title":"Followup","type":"object","required":["why","source","issue"],"properties":{"why":{"enum":["spec-conflict","intent_gap"]},"source":{"type":"integer","minimum":0},"issue":{"type":"integer","minimum":0}}}}};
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
if(data.managed !== undefined){
let data0 = data.managed;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.source === undefined){
const err0 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "source"},message:"must have required property '"+"source"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data0.requirements === undefined){
const err1 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data0.paths === undefined){
const err2 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "paths"},message:"must have required property '"+"paths"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.depends_on === undefined){
const err3 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "depends_on"},message:"must have required property '"+"depends_on"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data0.order === undefined){
const err4 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "order"},message:"must have required property '"+"order"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data0.kind === undefined){
const err5 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data0.spec_merged_at === undefined){
const err6 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "spec_merged_at"},message:"must have required property '"+"spec_merged_at"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data0.plan === undefined){
const err7 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "plan"},message:"must have required property '"+"plan"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data0.key === undefined){
const err8 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'",schema:schema31.properties.managed.required,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data0.source !== undefined){
let data1 = data0.source;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err9 = {instancePath:instancePath+"/managed/source",schemaPath:"#/properties/managed/properties/source/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.managed.properties.source.type,parentSchema:schema31.properties.managed.properties.source,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 < 0 || isNaN(data1)){
const err10 = {instancePath:instancePath+"/managed/source",schemaPath:"#/properties/managed/properties/source/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.managed.properties.source,data:data1};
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
if(data0.requirements !== undefined){
let data2 = data0.requirements;
if(Array.isArray(data2)){
if(data2.length > 5){
const err11 = {instancePath:instancePath+"/managed/requirements",schemaPath:"#/properties/managed/properties/requirements/maxItems",keyword:"maxItems",params:{limit: 5},message:"must NOT have more than 5 items",schema:5,parentSchema:schema31.properties.managed.properties.requirements,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data2.length < 1){
const err12 = {instancePath:instancePath+"/managed/requirements",schemaPath:"#/properties/managed/properties/requirements/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.managed.properties.requirements,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(typeof data3 !== "string"){
const err13 = {instancePath:instancePath+"/managed/requirements/" + i0,schemaPath:"#/properties/managed/properties/requirements/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.managed.properties.requirements.items.type,parentSchema:schema31.properties.managed.properties.requirements.items,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/managed/requirements",schemaPath:"#/properties/managed/properties/requirements/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.managed.properties.requirements.type,parentSchema:schema31.properties.managed.properties.requirements,data:data2};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data0.paths !== undefined){
let data4 = data0.paths;
if(Array.isArray(data4)){
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
if(typeof data5 !== "string"){
const err15 = {instancePath:instancePath+"/managed/paths/" + i1,schemaPath:"#/properties/managed/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.managed.properties.paths.items.type,parentSchema:schema31.properties.managed.properties.paths.items,data:data5};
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
const err16 = {instancePath:instancePath+"/managed/paths",schemaPath:"#/properties/managed/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.managed.properties.paths.type,parentSchema:schema31.properties.managed.properties.paths,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data0.depends_on !== undefined){
let data6 = data0.depends_on;
if(Array.isArray(data6)){
const len2 = data6.length;
for(let i2=0; i2<len2; i2++){
let data7 = data6[i2];
const _errs16 = errors;
let valid8 = false;
const _errs17 = errors;
if(typeof data7 !== "string"){
const err17 = {instancePath:instancePath+"/managed/depends_on/" + i2,schemaPath:"#/properties/managed/properties/depends_on/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.managed.properties.depends_on.items.anyOf[0].type,parentSchema:schema31.properties.managed.properties.depends_on.items.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var _valid0 = _errs17 === errors;
valid8 = valid8 || _valid0;
const _errs19 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err18 = {instancePath:instancePath+"/managed/depends_on/" + i2,schemaPath:"#/properties/managed/properties/depends_on/items/anyOf/1/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.managed.properties.depends_on.items.anyOf[1].type,parentSchema:schema31.properties.managed.properties.depends_on.items.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var _valid0 = _errs19 === errors;
valid8 = valid8 || _valid0;
if(!valid8){
const err19 = {instancePath:instancePath+"/managed/depends_on/" + i2,schemaPath:"#/properties/managed/properties/depends_on/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema31.properties.managed.properties.depends_on.items.anyOf,parentSchema:schema31.properties.managed.properties.depends_on.items,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
else {
errors = _errs16;
if(vErrors !== null){
if(_errs16){
vErrors.length = _errs16;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err20 = {instancePath:instancePath+"/managed/depends_on",schemaPath:"#/properties/managed/properties/depends_on/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.managed.properties.depends_on.type,parentSchema:schema31.properties.managed.properties.depends_on,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data0.order !== undefined){
let data8 = data0.order;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err21 = {instancePath:instancePath+"/managed/order",schemaPath:"#/properties/managed/properties/order/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.managed.properties.order.type,parentSchema:schema31.properties.managed.properties.order,data:data8};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data0.why !== undefined){
let data9 = data0.why;
if(typeof data9 !== "string"){
const err22 = {instancePath:instancePath+"/managed/why",schemaPath:"#/properties/managed/properties/why/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.managed.properties.why.type,parentSchema:schema31.properties.managed.properties.why,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data0.kind !== undefined){
let data10 = data0.kind;
if(!(((data10 === "feature") || (data10 === "bug")) || (data10 === "gap"))){
const err23 = {instancePath:instancePath+"/managed/kind",schemaPath:"#/properties/managed/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.managed.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.managed.properties.kind.enum,parentSchema:schema31.properties.managed.properties.kind,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data0.spec_merged_at !== undefined){
let data11 = data0.spec_merged_at;
if(typeof data11 !== "string"){
const err24 = {instancePath:instancePath+"/managed/spec_merged_at",schemaPath:"#/properties/managed/properties/spec_merged_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.managed.properties.spec_merged_at.type,parentSchema:schema31.properties.managed.properties.spec_merged_at,data:data11};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data0.plan !== undefined){
let data12 = data0.plan;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err25 = {instancePath:instancePath+"/managed/plan",schemaPath:"#/properties/managed/properties/plan/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.managed.properties.plan.type,parentSchema:schema31.properties.managed.properties.plan,data:data12};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 0 || isNaN(data12)){
const err26 = {instancePath:instancePath+"/managed/plan",schemaPath:"#/properties/managed/properties/plan/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.managed.properties.plan,data:data12};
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
if(data0.key !== undefined){
let data13 = data0.key;
if(typeof data13 !== "string"){
const err27 = {instancePath:instancePath+"/managed/key",schemaPath:"#/properties/managed/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.managed.properties.key.type,parentSchema:schema31.properties.managed.properties.key,data:data13};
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
const err28 = {instancePath:instancePath+"/managed",schemaPath:"#/properties/managed/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.managed.type,parentSchema:schema31.properties.managed,data:data0};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.state !== undefined){
let data14 = data.state;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.seq === undefined){
const err29 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/required",keyword:"required",params:{missingProperty: "seq"},message:"must have required property '"+"seq"+"'",schema:schema31.properties.state.required,parentSchema:schema31.properties.state,data:data14};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data14.seq !== undefined){
let data15 = data14.seq;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err30 = {instancePath:instancePath+"/state/seq",schemaPath:"#/properties/state/properties/seq/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.seq.type,parentSchema:schema31.properties.state.properties.seq,data:data15};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 < 0 || isNaN(data15)){
const err31 = {instancePath:instancePath+"/state/seq",schemaPath:"#/properties/state/properties/seq/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.seq,data:data15};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
if(data14.stage !== undefined){
let data16 = data14.stage;
if(!(((((((((data16 === "tests") || (data16 === "red-first")) || (data16 === "code")) || (data16 === "checks")) || (data16 === "review")) || (data16 === "rebase")) || (data16 === "repair")) || (data16 === "merge")) || (data16 === "plan"))){
const err32 = {instancePath:instancePath+"/state/stage",schemaPath:"#/properties/state/properties/stage/enum",keyword:"enum",params:{allowedValues: schema31.properties.state.properties.stage.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.state.properties.stage.enum,parentSchema:schema31.properties.state.properties.stage,data:data16};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data14.dispatched_at !== undefined){
let data17 = data14.dispatched_at;
if(typeof data17 !== "string"){
const err33 = {instancePath:instancePath+"/state/dispatched_at",schemaPath:"#/properties/state/properties/dispatched_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.dispatched_at.type,parentSchema:schema31.properties.state.properties.dispatched_at,data:data17};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data14.scope !== undefined){
let data18 = data14.scope;
if(Array.isArray(data18)){
const len3 = data18.length;
for(let i3=0; i3<len3; i3++){
let data19 = data18[i3];
if(typeof data19 !== "string"){
const err34 = {instancePath:instancePath+"/state/scope/" + i3,schemaPath:"#/properties/state/properties/scope/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.scope.items.type,parentSchema:schema31.properties.state.properties.scope.items,data:data19};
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
const err35 = {instancePath:instancePath+"/state/scope",schemaPath:"#/properties/state/properties/scope/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.state.properties.scope.type,parentSchema:schema31.properties.state.properties.scope,data:data18};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data14.admitted !== undefined){
let data20 = data14.admitted;
if(typeof data20 !== "boolean"){
const err36 = {instancePath:instancePath+"/state/admitted",schemaPath:"#/properties/state/properties/admitted/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.state.properties.admitted.type,parentSchema:schema31.properties.state.properties.admitted,data:data20};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data14.parked !== undefined){
let data21 = data14.parked;
if(!((((data21 === "blocked") || (data21 === "needs-replan")) || (data21 === "spec-conflict")) || (data21 === "needs-human"))){
const err37 = {instancePath:instancePath+"/state/parked",schemaPath:"#/properties/state/properties/parked/enum",keyword:"enum",params:{allowedValues: schema31.properties.state.properties.parked.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.state.properties.parked.enum,parentSchema:schema31.properties.state.properties.parked,data:data21};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data14.waits_for !== undefined){
let data22 = data14.waits_for;
if(typeof data22 !== "string"){
const err38 = {instancePath:instancePath+"/state/waits_for",schemaPath:"#/properties/state/properties/waits_for/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.waits_for.type,parentSchema:schema31.properties.state.properties.waits_for,data:data22};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data14.branch !== undefined){
let data23 = data14.branch;
if(typeof data23 !== "string"){
const err39 = {instancePath:instancePath+"/state/branch",schemaPath:"#/properties/state/properties/branch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.branch.type,parentSchema:schema31.properties.state.properties.branch,data:data23};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data14.pr !== undefined){
let data24 = data14.pr;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err40 = {instancePath:instancePath+"/state/pr",schemaPath:"#/properties/state/properties/pr/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.pr.type,parentSchema:schema31.properties.state.properties.pr,data:data24};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 < 0 || isNaN(data24)){
const err41 = {instancePath:instancePath+"/state/pr",schemaPath:"#/properties/state/properties/pr/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.pr,data:data24};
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
if(data14.head_sha !== undefined){
let data25 = data14.head_sha;
if(typeof data25 !== "string"){
const err42 = {instancePath:instancePath+"/state/head_sha",schemaPath:"#/properties/state/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.head_sha.type,parentSchema:schema31.properties.state.properties.head_sha,data:data25};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data14.counted_sha !== undefined){
let data26 = data14.counted_sha;
if(typeof data26 !== "string"){
const err43 = {instancePath:instancePath+"/state/counted_sha",schemaPath:"#/properties/state/properties/counted_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.counted_sha.type,parentSchema:schema31.properties.state.properties.counted_sha,data:data26};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data14.green_sha !== undefined){
let data27 = data14.green_sha;
if(typeof data27 !== "string"){
const err44 = {instancePath:instancePath+"/state/green_sha",schemaPath:"#/properties/state/properties/green_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.green_sha.type,parentSchema:schema31.properties.state.properties.green_sha,data:data27};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data14.lost_check !== undefined){
let data28 = data14.lost_check;
if(typeof data28 !== "string"){
const err45 = {instancePath:instancePath+"/state/lost_check",schemaPath:"#/properties/state/properties/lost_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.lost_check.type,parentSchema:schema31.properties.state.properties.lost_check,data:data28};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data14.updated_to !== undefined){
let data29 = data14.updated_to;
if(typeof data29 !== "string"){
const err46 = {instancePath:instancePath+"/state/updated_to",schemaPath:"#/properties/state/properties/updated_to/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.updated_to.type,parentSchema:schema31.properties.state.properties.updated_to,data:data29};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data14.resume !== undefined){
let data30 = data14.resume;
if(!(((((((((data30 === "tests") || (data30 === "red-first")) || (data30 === "code")) || (data30 === "checks")) || (data30 === "review")) || (data30 === "rebase")) || (data30 === "repair")) || (data30 === "merge")) || (data30 === "plan"))){
const err47 = {instancePath:instancePath+"/state/resume",schemaPath:"#/properties/state/properties/resume/enum",keyword:"enum",params:{allowedValues: schema31.properties.state.properties.resume.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.state.properties.resume.enum,parentSchema:schema31.properties.state.properties.resume,data:data30};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data14.routed_sha !== undefined){
let data31 = data14.routed_sha;
if(typeof data31 !== "string"){
const err48 = {instancePath:instancePath+"/state/routed_sha",schemaPath:"#/properties/state/properties/routed_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.routed_sha.type,parentSchema:schema31.properties.state.properties.routed_sha,data:data31};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data14.attempt !== undefined){
let data32 = data14.attempt;
if(!(((typeof data32 == "number") && (!(data32 % 1) && !isNaN(data32))) && (isFinite(data32)))){
const err49 = {instancePath:instancePath+"/state/attempt",schemaPath:"#/properties/state/properties/attempt/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.attempt.type,parentSchema:schema31.properties.state.properties.attempt,data:data32};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if((typeof data32 == "number") && (isFinite(data32))){
if(data32 < 0 || isNaN(data32)){
const err50 = {instancePath:instancePath+"/state/attempt",schemaPath:"#/properties/state/properties/attempt/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.attempt,data:data32};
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
if(data14.tries !== undefined){
let data33 = data14.tries;
if(!(((typeof data33 == "number") && (!(data33 % 1) && !isNaN(data33))) && (isFinite(data33)))){
const err51 = {instancePath:instancePath+"/state/tries",schemaPath:"#/properties/state/properties/tries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.tries.type,parentSchema:schema31.properties.state.properties.tries,data:data33};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if((typeof data33 == "number") && (isFinite(data33))){
if(data33 < 0 || isNaN(data33)){
const err52 = {instancePath:instancePath+"/state/tries",schemaPath:"#/properties/state/properties/tries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.tries,data:data33};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
if(data14.lost !== undefined){
let data34 = data14.lost;
if(!(((typeof data34 == "number") && (!(data34 % 1) && !isNaN(data34))) && (isFinite(data34)))){
const err53 = {instancePath:instancePath+"/state/lost",schemaPath:"#/properties/state/properties/lost/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.lost.type,parentSchema:schema31.properties.state.properties.lost,data:data34};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if((typeof data34 == "number") && (isFinite(data34))){
if(data34 < 0 || isNaN(data34)){
const err54 = {instancePath:instancePath+"/state/lost",schemaPath:"#/properties/state/properties/lost/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.lost,data:data34};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
}
if(data14.partials !== undefined){
let data35 = data14.partials;
if(!(((typeof data35 == "number") && (!(data35 % 1) && !isNaN(data35))) && (isFinite(data35)))){
const err55 = {instancePath:instancePath+"/state/partials",schemaPath:"#/properties/state/properties/partials/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.partials.type,parentSchema:schema31.properties.state.properties.partials,data:data35};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
if((typeof data35 == "number") && (isFinite(data35))){
if(data35 < 0 || isNaN(data35)){
const err56 = {instancePath:instancePath+"/state/partials",schemaPath:"#/properties/state/properties/partials/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.partials,data:data35};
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
if(data14.fixes !== undefined){
let data36 = data14.fixes;
if(!(((typeof data36 == "number") && (!(data36 % 1) && !isNaN(data36))) && (isFinite(data36)))){
const err57 = {instancePath:instancePath+"/state/fixes",schemaPath:"#/properties/state/properties/fixes/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.fixes.type,parentSchema:schema31.properties.state.properties.fixes,data:data36};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if((typeof data36 == "number") && (isFinite(data36))){
if(data36 < 0 || isNaN(data36)){
const err58 = {instancePath:instancePath+"/state/fixes",schemaPath:"#/properties/state/properties/fixes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.fixes,data:data36};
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
if(data14.fault !== undefined){
let data37 = data14.fault;
if(typeof data37 !== "string"){
const err59 = {instancePath:instancePath+"/state/fault",schemaPath:"#/properties/state/properties/fault/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.fault.type,parentSchema:schema31.properties.state.properties.fault,data:data37};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data14.req !== undefined){
let data38 = data14.req;
if(Array.isArray(data38)){
const len4 = data38.length;
for(let i4=0; i4<len4; i4++){
let data39 = data38[i4];
if(typeof data39 !== "string"){
const err60 = {instancePath:instancePath+"/state/req/" + i4,schemaPath:"#/properties/state/properties/req/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.req.items.type,parentSchema:schema31.properties.state.properties.req.items,data:data39};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
}
else {
const err61 = {instancePath:instancePath+"/state/req",schemaPath:"#/properties/state/properties/req/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.state.properties.req.type,parentSchema:schema31.properties.state.properties.req,data:data38};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data14.conflict !== undefined){
let data40 = data14.conflict;
if(Array.isArray(data40)){
const len5 = data40.length;
for(let i5=0; i5<len5; i5++){
let data41 = data40[i5];
if(typeof data41 !== "string"){
const err62 = {instancePath:instancePath+"/state/conflict/" + i5,schemaPath:"#/properties/state/properties/conflict/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.conflict.items.type,parentSchema:schema31.properties.state.properties.conflict.items,data:data41};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/state/conflict",schemaPath:"#/properties/state/properties/conflict/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.state.properties.conflict.type,parentSchema:schema31.properties.state.properties.conflict,data:data40};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data14.frozen_files !== undefined){
let data42 = data14.frozen_files;
if(Array.isArray(data42)){
const len6 = data42.length;
for(let i6=0; i6<len6; i6++){
let data43 = data42[i6];
if(typeof data43 !== "string"){
const err64 = {instancePath:instancePath+"/state/frozen_files/" + i6,schemaPath:"#/properties/state/properties/frozen_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.frozen_files.items.type,parentSchema:schema31.properties.state.properties.frozen_files.items,data:data43};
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
const err65 = {instancePath:instancePath+"/state/frozen_files",schemaPath:"#/properties/state/properties/frozen_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.state.properties.frozen_files.type,parentSchema:schema31.properties.state.properties.frozen_files,data:data42};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data14.already_met !== undefined){
let data44 = data14.already_met;
if(Array.isArray(data44)){
const len7 = data44.length;
for(let i7=0; i7<len7; i7++){
let data45 = data44[i7];
if(typeof data45 !== "string"){
const err66 = {instancePath:instancePath+"/state/already_met/" + i7,schemaPath:"#/properties/state/properties/already_met/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.already_met.items.type,parentSchema:schema31.properties.state.properties.already_met.items,data:data45};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/state/already_met",schemaPath:"#/properties/state/properties/already_met/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.state.properties.already_met.type,parentSchema:schema31.properties.state.properties.already_met,data:data44};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data14.last_command !== undefined){
let data46 = data14.last_command;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err68 = {instancePath:instancePath+"/state/last_command",schemaPath:"#/properties/state/properties/last_command/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.last_command.type,parentSchema:schema31.properties.state.properties.last_command,data:data46};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
if((typeof data46 == "number") && (isFinite(data46))){
if(data46 < 0 || isNaN(data46)){
const err69 = {instancePath:instancePath+"/state/last_command",schemaPath:"#/properties/state/properties/last_command/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.last_command,data:data46};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
}
if(data14.hint !== undefined){
let data47 = data14.hint;
if(typeof data47 !== "string"){
const err70 = {instancePath:instancePath+"/state/hint",schemaPath:"#/properties/state/properties/hint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.hint.type,parentSchema:schema31.properties.state.properties.hint,data:data47};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data14.front !== undefined){
let data48 = data14.front;
if(!(((typeof data48 == "number") && (!(data48 % 1) && !isNaN(data48))) && (isFinite(data48)))){
const err71 = {instancePath:instancePath+"/state/front",schemaPath:"#/properties/state/properties/front/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.state.properties.front.type,parentSchema:schema31.properties.state.properties.front,data:data48};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
if((typeof data48 == "number") && (isFinite(data48))){
if(data48 < 0 || isNaN(data48)){
const err72 = {instancePath:instancePath+"/state/front",schemaPath:"#/properties/state/properties/front/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.state.properties.front,data:data48};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
}
if(data14.intent_gap !== undefined){
let data49 = data14.intent_gap;
if(typeof data49 !== "boolean"){
const err73 = {instancePath:instancePath+"/state/intent_gap",schemaPath:"#/properties/state/properties/intent_gap/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.state.properties.intent_gap.type,parentSchema:schema31.properties.state.properties.intent_gap,data:data49};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data14.final_sha !== undefined){
let data50 = data14.final_sha;
if(typeof data50 !== "string"){
const err74 = {instancePath:instancePath+"/state/final_sha",schemaPath:"#/properties/state/properties/final_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.state.properties.final_sha.type,parentSchema:schema31.properties.state.properties.final_sha,data:data50};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
}
else {
const err75 = {instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.state.type,parentSchema:schema31.properties.state,data:data14};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data.result !== undefined){
let data51 = data.result;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.seq === undefined){
const err76 = {instancePath:instancePath+"/result",schemaPath:"#/properties/result/required",keyword:"required",params:{missingProperty: "seq"},message:"must have required property '"+"seq"+"'",schema:schema31.properties.result.required,parentSchema:schema31.properties.result,data:data51};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
if(data51.outcome === undefined){
const err77 = {instancePath:instancePath+"/result",schemaPath:"#/properties/result/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.properties.result.required,parentSchema:schema31.properties.result,data:data51};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
if(data51.seq !== undefined){
let data52 = data51.seq;
if(!(((typeof data52 == "number") && (!(data52 % 1) && !isNaN(data52))) && (isFinite(data52)))){
const err78 = {instancePath:instancePath+"/result/seq",schemaPath:"#/properties/result/properties/seq/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.result.properties.seq.type,parentSchema:schema31.properties.result.properties.seq,data:data52};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
if((typeof data52 == "number") && (isFinite(data52))){
if(data52 < 0 || isNaN(data52)){
const err79 = {instancePath:instancePath+"/result/seq",schemaPath:"#/properties/result/properties/seq/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.result.properties.seq,data:data52};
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
if(data51.outcome !== undefined){
let data53 = data51.outcome;
if(!(((((((data53 === "pushed") || (data53 === "no-change")) || (data53 === "too-big")) || (data53 === "spec-conflict")) || (data53 === "blocked")) || (data53 === "bad_plan")) || (data53 === "intent_gap"))){
const err80 = {instancePath:instancePath+"/result/outcome",schemaPath:"#/properties/result/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema31.properties.result.properties.outcome.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.result.properties.outcome.enum,parentSchema:schema31.properties.result.properties.outcome,data:data53};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data51.head_sha !== undefined){
let data54 = data51.head_sha;
if(typeof data54 !== "string"){
const err81 = {instancePath:instancePath+"/result/head_sha",schemaPath:"#/properties/result/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.result.properties.head_sha.type,parentSchema:schema31.properties.result.properties.head_sha,data:data54};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data51.frozen_files !== undefined){
let data55 = data51.frozen_files;
if(Array.isArray(data55)){
const len8 = data55.length;
for(let i8=0; i8<len8; i8++){
let data56 = data55[i8];
if(typeof data56 !== "string"){
const err82 = {instancePath:instancePath+"/result/frozen_files/" + i8,schemaPath:"#/properties/result/properties/frozen_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.result.properties.frozen_files.items.type,parentSchema:schema31.properties.result.properties.frozen_files.items,data:data56};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
}
else {
const err83 = {instancePath:instancePath+"/result/frozen_files",schemaPath:"#/properties/result/properties/frozen_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.result.properties.frozen_files.type,parentSchema:schema31.properties.result.properties.frozen_files,data:data55};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data51.already_met !== undefined){
let data57 = data51.already_met;
if(Array.isArray(data57)){
const len9 = data57.length;
for(let i9=0; i9<len9; i9++){
let data58 = data57[i9];
if(typeof data58 !== "string"){
const err84 = {instancePath:instancePath+"/result/already_met/" + i9,schemaPath:"#/properties/result/properties/already_met/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.result.properties.already_met.items.type,parentSchema:schema31.properties.result.properties.already_met.items,data:data58};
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
else {
const err85 = {instancePath:instancePath+"/result/already_met",schemaPath:"#/properties/result/properties/already_met/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.result.properties.already_met.type,parentSchema:schema31.properties.result.properties.already_met,data:data57};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data51.ids !== undefined){
let data59 = data51.ids;
if(Array.isArray(data59)){
const len10 = data59.length;
for(let i10=0; i10<len10; i10++){
let data60 = data59[i10];
if(typeof data60 !== "string"){
const err86 = {instancePath:instancePath+"/result/ids/" + i10,schemaPath:"#/properties/result/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.result.properties.ids.items.type,parentSchema:schema31.properties.result.properties.ids.items,data:data60};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
}
else {
const err87 = {instancePath:instancePath+"/result/ids",schemaPath:"#/properties/result/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.result.properties.ids.type,parentSchema:schema31.properties.result.properties.ids,data:data59};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data51.question !== undefined){
let data61 = data51.question;
if(typeof data61 !== "string"){
const err88 = {instancePath:instancePath+"/result/question",schemaPath:"#/properties/result/properties/question/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.result.properties.question.type,parentSchema:schema31.properties.result.properties.question,data:data61};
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
const err89 = {instancePath:instancePath+"/result",schemaPath:"#/properties/result/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.result.type,parentSchema:schema31.properties.result,data:data51};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data.link !== undefined){
let data62 = data.link;
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.plan === undefined){
const err90 = {instancePath:instancePath+"/link",schemaPath:"#/properties/link/required",keyword:"required",params:{missingProperty: "plan"},message:"must have required property '"+"plan"+"'",schema:schema31.properties.link.required,parentSchema:schema31.properties.link,data:data62};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
if(data62.requirements === undefined){
const err91 = {instancePath:instancePath+"/link",schemaPath:"#/properties/link/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.properties.link.required,parentSchema:schema31.properties.link,data:data62};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
if(data62.issues === undefined){
const err92 = {instancePath:instancePath+"/link",schemaPath:"#/properties/link/required",keyword:"required",params:{missingProperty: "issues"},message:"must have required property '"+"issues"+"'",schema:schema31.properties.link.required,parentSchema:schema31.properties.link,data:data62};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
if(data62.asks === undefined){
const err93 = {instancePath:instancePath+"/link",schemaPath:"#/properties/link/required",keyword:"required",params:{missingProperty: "asks"},message:"must have required property '"+"asks"+"'",schema:schema31.properties.link.required,parentSchema:schema31.properties.link,data:data62};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
if(data62.plan !== undefined){
let data63 = data62.plan;
if(!(((typeof data63 == "number") && (!(data63 % 1) && !isNaN(data63))) && (isFinite(data63)))){
const err94 = {instancePath:instancePath+"/link/plan",schemaPath:"#/properties/link/properties/plan/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.link.properties.plan.type,parentSchema:schema31.properties.link.properties.plan,data:data63};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
if((typeof data63 == "number") && (isFinite(data63))){
if(data63 < 0 || isNaN(data63)){
const err95 = {instancePath:instancePath+"/link/plan",schemaPath:"#/properties/link/properties/plan/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.link.properties.plan,data:data63};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
}
if(data62.pr !== undefined){
let data64 = data62.pr;
if(!(((typeof data64 == "number") && (!(data64 % 1) && !isNaN(data64))) && (isFinite(data64)))){
const err96 = {instancePath:instancePath+"/link/pr",schemaPath:"#/properties/link/properties/pr/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.link.properties.pr.type,parentSchema:schema31.properties.link.properties.pr,data:data64};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
if((typeof data64 == "number") && (isFinite(data64))){
if(data64 < 0 || isNaN(data64)){
const err97 = {instancePath:instancePath+"/link/pr",schemaPath:"#/properties/link/properties/pr/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.link.properties.pr,data:data64};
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
if(data62.sha !== undefined){
let data65 = data62.sha;
if(typeof data65 !== "string"){
const err98 = {instancePath:instancePath+"/link/sha",schemaPath:"#/properties/link/properties/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link.properties.sha.type,parentSchema:schema31.properties.link.properties.sha,data:data65};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data62.requirements !== undefined){
let data66 = data62.requirements;
if(Array.isArray(data66)){
const len11 = data66.length;
for(let i11=0; i11<len11; i11++){
let data67 = data66[i11];
if(typeof data67 !== "string"){
const err99 = {instancePath:instancePath+"/link/requirements/" + i11,schemaPath:"#/properties/link/properties/requirements/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link.properties.requirements.items.type,parentSchema:schema31.properties.link.properties.requirements.items,data:data67};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
}
else {
const err100 = {instancePath:instancePath+"/link/requirements",schemaPath:"#/properties/link/properties/requirements/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.link.properties.requirements.type,parentSchema:schema31.properties.link.properties.requirements,data:data66};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data62.issues !== undefined){
let data68 = data62.issues;
if(Array.isArray(data68)){
const len12 = data68.length;
for(let i12=0; i12<len12; i12++){
let data69 = data68[i12];
if(typeof data69 !== "string"){
const err101 = {instancePath:instancePath+"/link/issues/" + i12,schemaPath:"#/properties/link/properties/issues/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link.properties.issues.items.type,parentSchema:schema31.properties.link.properties.issues.items,data:data69};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
}
else {
const err102 = {instancePath:instancePath+"/link/issues",schemaPath:"#/properties/link/properties/issues/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.link.properties.issues.type,parentSchema:schema31.properties.link.properties.issues,data:data68};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data62.asks !== undefined){
let data70 = data62.asks;
if(Array.isArray(data70)){
const len13 = data70.length;
for(let i13=0; i13<len13; i13++){
let data71 = data70[i13];
if(data71 && typeof data71 == "object" && !Array.isArray(data71)){
if(data71.text === undefined){
const err103 = {instancePath:instancePath+"/link/asks/" + i13,schemaPath:"#/properties/link/properties/asks/items/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema31.properties.link.properties.asks.items.required,parentSchema:schema31.properties.link.properties.asks.items,data:data71};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
if(data71.requirements === undefined){
const err104 = {instancePath:instancePath+"/link/asks/" + i13,schemaPath:"#/properties/link/properties/asks/items/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.properties.link.properties.asks.items.required,parentSchema:schema31.properties.link.properties.asks.items,data:data71};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
if(data71.text !== undefined){
let data72 = data71.text;
if(typeof data72 !== "string"){
const err105 = {instancePath:instancePath+"/link/asks/" + i13+"/text",schemaPath:"#/properties/link/properties/asks/items/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link.properties.asks.items.properties.text.type,parentSchema:schema31.properties.link.properties.asks.items.properties.text,data:data72};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data71.requirements !== undefined){
let data73 = data71.requirements;
if(Array.isArray(data73)){
const len14 = data73.length;
for(let i14=0; i14<len14; i14++){
let data74 = data73[i14];
if(typeof data74 !== "string"){
const err106 = {instancePath:instancePath+"/link/asks/" + i13+"/requirements/" + i14,schemaPath:"#/properties/link/properties/asks/items/properties/requirements/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link.properties.asks.items.properties.requirements.items.type,parentSchema:schema31.properties.link.properties.asks.items.properties.requirements.items,data:data74};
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
const err107 = {instancePath:instancePath+"/link/asks/" + i13+"/requirements",schemaPath:"#/properties/link/properties/asks/items/properties/requirements/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.link.properties.asks.items.properties.requirements.type,parentSchema:schema31.properties.link.properties.asks.items.properties.requirements,data:data73};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data71.excluded !== undefined){
let data75 = data71.excluded;
if(typeof data75 !== "string"){
const err108 = {instancePath:instancePath+"/link/asks/" + i13+"/excluded",schemaPath:"#/properties/link/properties/asks/items/properties/excluded/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link.properties.asks.items.properties.excluded.type,parentSchema:schema31.properties.link.properties.asks.items.properties.excluded,data:data75};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
}
else {
const err109 = {instancePath:instancePath+"/link/asks/" + i13,schemaPath:"#/properties/link/properties/asks/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.link.properties.asks.items.type,parentSchema:schema31.properties.link.properties.asks.items,data:data71};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
}
else {
const err110 = {instancePath:instancePath+"/link/asks",schemaPath:"#/properties/link/properties/asks/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.link.properties.asks.type,parentSchema:schema31.properties.link.properties.asks,data:data70};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
}
else {
const err111 = {instancePath:instancePath+"/link",schemaPath:"#/properties/link/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.link.type,parentSchema:schema31.properties.link,data:data62};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.gap !== undefined){
let data76 = data.gap;
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
if(data76.requirements === undefined){
const err112 = {instancePath:instancePath+"/gap",schemaPath:"#/properties/gap/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.properties.gap.required,parentSchema:schema31.properties.gap,data:data76};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
if(data76.sha === undefined){
const err113 = {instancePath:instancePath+"/gap",schemaPath:"#/properties/gap/required",keyword:"required",params:{missingProperty: "sha"},message:"must have required property '"+"sha"+"'",schema:schema31.properties.gap.required,parentSchema:schema31.properties.gap,data:data76};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
if(data76.requirements !== undefined){
let data77 = data76.requirements;
if(Array.isArray(data77)){
const len15 = data77.length;
for(let i15=0; i15<len15; i15++){
let data78 = data77[i15];
if(typeof data78 !== "string"){
const err114 = {instancePath:instancePath+"/gap/requirements/" + i15,schemaPath:"#/properties/gap/properties/requirements/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.gap.properties.requirements.items.type,parentSchema:schema31.properties.gap.properties.requirements.items,data:data78};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
}
else {
const err115 = {instancePath:instancePath+"/gap/requirements",schemaPath:"#/properties/gap/properties/requirements/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.gap.properties.requirements.type,parentSchema:schema31.properties.gap.properties.requirements,data:data77};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data76.sha !== undefined){
let data79 = data76.sha;
if(typeof data79 !== "string"){
const err116 = {instancePath:instancePath+"/gap/sha",schemaPath:"#/properties/gap/properties/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.gap.properties.sha.type,parentSchema:schema31.properties.gap.properties.sha,data:data79};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
}
else {
const err117 = {instancePath:instancePath+"/gap",schemaPath:"#/properties/gap/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.gap.type,parentSchema:schema31.properties.gap,data:data76};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data.followup !== undefined){
let data80 = data.followup;
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
if(data80.why === undefined){
const err118 = {instancePath:instancePath+"/followup",schemaPath:"#/properties/followup/required",keyword:"required",params:{missingProperty: "why"},message:"must have required property '"+"why"+"'",schema:schema31.properties.followup.required,parentSchema:schema31.properties.followup,data:data80};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
if(data80.source === undefined){
const err119 = {instancePath:instancePath+"/followup",schemaPath:"#/properties/followup/required",keyword:"required",params:{missingProperty: "source"},message:"must have required property '"+"source"+"'",schema:schema31.properties.followup.required,parentSchema:schema31.properties.followup,data:data80};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
if(data80.issue === undefined){
const err120 = {instancePath:instancePath+"/followup",schemaPath:"#/properties/followup/required",keyword:"required",params:{missingProperty: "issue"},message:"must have required property '"+"issue"+"'",schema:schema31.properties.followup.required,parentSchema:schema31.properties.followup,data:data80};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
if(data80.why !== undefined){
let data81 = data80.why;
if(!((data81 === "spec-conflict") || (data81 === "intent_gap"))){
const err121 = {instancePath:instancePath+"/followup/why",schemaPath:"#/properties/followup/properties/why/enum",keyword:"enum",params:{allowedValues: schema31.properties.followup.properties.why.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.followup.properties.why.enum,parentSchema:schema31.properties.followup.properties.why,data:data81};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
if(data80.source !== undefined){
let data82 = data80.source;
if(!(((typeof data82 == "number") && (!(data82 % 1) && !isNaN(data82))) && (isFinite(data82)))){
const err122 = {instancePath:instancePath+"/followup/source",schemaPath:"#/properties/followup/properties/source/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.followup.properties.source.type,parentSchema:schema31.properties.followup.properties.source,data:data82};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if((typeof data82 == "number") && (isFinite(data82))){
if(data82 < 0 || isNaN(data82)){
const err123 = {instancePath:instancePath+"/followup/source",schemaPath:"#/properties/followup/properties/source/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.followup.properties.source,data:data82};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
}
if(data80.issue !== undefined){
let data83 = data80.issue;
if(!(((typeof data83 == "number") && (!(data83 % 1) && !isNaN(data83))) && (isFinite(data83)))){
const err124 = {instancePath:instancePath+"/followup/issue",schemaPath:"#/properties/followup/properties/issue/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.followup.properties.issue.type,parentSchema:schema31.properties.followup.properties.issue,data:data83};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
if((typeof data83 == "number") && (isFinite(data83))){
if(data83 < 0 || isNaN(data83)){
const err125 = {instancePath:instancePath+"/followup/issue",schemaPath:"#/properties/followup/properties/issue/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.followup.properties.issue,data:data83};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
}
}
else {
const err126 = {instancePath:instancePath+"/followup",schemaPath:"#/properties/followup/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.followup.type,parentSchema:schema31.properties.followup,data:data80};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
}
else {
const err127 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"managed":true,"state":true,"result":true,"link":true,"gap":true,"followup":true})});
