export const id=7098;export const ids=[7098];export const modules={93294:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>trackedFiles,aJ:()=>diffOfWorkingTree,iw:()=>changedSinceMergeBase,xn:()=>changedInWorkingTree});var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(12600);var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29893);var _diff_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
63437);async function changedSinceMergeBase(git,base,head){const shallow=await git.attempt(["rev-parse","--is-shallow-repository"]);if(shallow.stdout.trim()!=="false")return void 0;const diff=await git.attempt([...NAMES,`${base}...${head}`,"--"]);return diff.exitCode===0?namesIn(diff.stdout):void 0}async function changedInWorkingTree(git,base){const found=await git.attempt(["merge-base","--end-of-options",base,"HEAD"]);if(found.exitCode!==0){throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`This clone has no merge base of HEAD and ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__.TL)(base)}. Check the name, or fetch that branch and its history.`)}const tracked=await git.run([...NAMES,found.stdout.trim(),"--"]);return namesIn(tracked+await git.run(["ls-files","-z","--others","--exclude-standard"]))}async function diffOfWorkingTree(git,base){const start=await git.attempt(["merge-base","--end-of-options",base,"HEAD"]);if(start.exitCode!==0)return[];const diff=await git.attempt([..._diff_js__WEBPACK_IMPORTED_MODULE_1__.
Mu,start.stdout.trim(),"--"]);return diff.exitCode===0?(0,_diff_js__WEBPACK_IMPORTED_MODULE_1__.FR)(diff.stdout):[]}async function trackedFiles(git){return namesIn(await git.run(["ls-files","-z"]))}const NAMES=["diff","--name-only","-z","--no-renames","--no-relative","--ignore-submodules=dirty"];function namesIn(output){return output.split("\0").filter(Boolean)}}),63437:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FR:()=>parseDiff,
Mu:()=>DIFF,pT:()=>linesAddedBy,uT:()=>DIFF_FLAGS});const DIFF_FLAGS=["--no-prefix","--no-color","--no-ext-diff","--no-textconv","--no-relative","-M","-U0"];const DIFF=["-c","core.quotePath=false","diff",...DIFF_FLAGS];function parseDiff(output){return`
${output}`.split("\ndiff --git ").slice(1).map(fileDiffIn)}function fileDiffIn(section){const hunks=section.indexOf("\n@@");const header=hunks<0?section:section.slice(0,hunks);const names=header.split("\n",1)[0]??"";return{filename:/^rename to (.+)$/m.exec(header)?.[1]??names.slice(0,(names.length-1)/2),previous_filename:/^rename from (.+)$/m.exec(header)?.[1],patch:hunks>=0?section.slice(hunks+1):header.includes("\nBinary files ")?void 0:""}}function linesAddedBy(patch){const added=new Map;let number=0;
for(const line of patch.split("\n")){if(line.startsWith("@@"))number=Number(/\+(\d+)/.exec(line)?.[1]);else if(line.startsWith("+"))added.set(number++,line.slice(1));else if(!/^[-\\]/.test(line))number++}return added}}),41488:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>listFiles,m:()=>locateProject});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var tinyglobby__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(73382);var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(12600);var _git_changed_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(93294);var _git_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
10308);var _git_root_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87922);var _os_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(76229);var _workflows_settings_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(59034);async function locateProject(given,{cwd,env,signal}){const named=node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd,given);if(!(0,_os_files_js__WEBPACK_IMPORTED_MODULE_6__.lQ)(named))throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`There is n\
o folder ${named}.`);const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(named);const git=new _git_git_js__WEBPACK_IMPORTED_MODULE_4__.Git(folder,env,signal);const remoteHead=(await git.attempt(["symbolic-ref","--quiet","refs/remotes/origin/HEAD"])).stdout.trim();const root=(0,_git_root_js__WEBPACK_IMPORTED_MODULE_5__.W)(folder);checkFolders(root,[node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(_workflows_settings_js__WEBPACK_IMPORTED_MODULE_7__.v1),_workflows_settings_js__WEBPACK_IMPORTED_MODULE_7__.
v1]);return{folder,root,defaultBranch:remoteHead.replace("refs/remotes/origin/","")||void 0}}async function listFiles(root,{env,signal}){const isRepository=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root,".git"));const tracked=isRepository?await(0,_git_changed_files_js__WEBPACK_IMPORTED_MODULE_3__.O)(new _git_git_js__WEBPACK_IMPORTED_MODULE_4__.Git(root,env,signal)):[];return tracked.length>0?tracked:(0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__.
TI)("**",{cwd:root,followSymbolicLinks:false})}function checkFolders(root,names){for(const place of names.map(name=>node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root,name))){if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(place,{throwIfNoEntry:false}))return;if((0,_os_files_js__WEBPACK_IMPORTED_MODULE_6__.lQ)(place))continue;const kind=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place)?"a file":"a link to nothing";throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(
`${place} is ${kind}, and GitHub needs a folder there for the workflows. Move it away.`)}}}),61421:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AZ:()=>RecordedAuthorship,_t:()=>isNameList,hp:()=>InferredAuthorship});var _workflows_matrix_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96486);var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(58490);var _yaml_syntax_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
4813);class RecordedAuthorship{origin;template;constructor(origin,template){this.origin=origin;this.template=template}findAuthor(installed,today){if(this.origin.wrote(installed))return"init";if(!today)return this.origin.hadKey(installed)?"both":"user";return this.origin.wrote(today)||!isExpression(today)?"user":"both"}isNew(today){return isNameList(today)?!this.origin.wrote(today):!this.origin.hadKey(today)}mergeComments(installed,today){const isOutdated=comment=>this.origin.wroteComment(comment)&&
!this.template.comments.some(({text})=>text===comment);const isMissing=comment=>!this.origin.wroteComment(comment)&&!installed.includes(comment);if(!installed.some(isOutdated)&&!today.some(isMissing))return[...installed];const kept=installed.filter(comment=>!isOutdated(comment)&&!today.includes(comment));return[...kept,...today]}}const OWNED_KEYS=[/^concurrency\/(group|cancel-in-progress)$/,/^jobs\/(plan|verdict)\/if$/,/^jobs\/(legs|verdict)\/name$/,/^jobs\/plan\/steps\/checkout\/with\/ref$/,/^jobs\/legs\/steps\/(cache|save)\/with\/key$/];
const PULL_REQUEST_HEAD="github.event.pull_request.head.sha";class InferredAuthorship{workflow;labelTest;constructor(workflow,label){this.workflow=workflow;this.labelTest=squeeze((0,_workflows_matrix_js__WEBPACK_IMPORTED_MODULE_0__.B_)((0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_2__.eu)(label)))}findAuthor(installed,today){const path=(today??installed).path.join("/");if(!OWNED_KEYS.some(owned=>owned.test(path)))return"user";const value=squeeze(installed.value);const wanted=today?squeeze(today.value):
"";if(wanted.startsWith(`${value}\${{`))return"init";if(value==="true"&&wanted.includes(this.labelTest))return this.testsLabel()?"init":"user";const rest=value.replaceAll(this.labelTest,"").replaceAll(PULL_REQUEST_HEAD,"");const wantedTerms=splitTerms(wanted);if(rest!==value&&splitTerms(rest).every(term=>wantedTerms.includes(term)))return"init";return value.includes("'labeled'")&&!wanted.includes("'labeled'")?"both":"user"}isNew(today){const[section,name]=today.path;if(today.isStep)return this.uploadsMissingPage(
today);if(section==="on"&&today.path.length===2)return name==="workflow_call";return section==="jobs"&&today.path.length===2?this.readsMissingOutput(today):true}mergeComments(installed){return[...installed]}testsLabel(){return this.workflow.entries.flatMap(_yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__.b1).some(({value})=>squeeze(value).includes(this.labelTest))}uploadsMissingPage(step){const isUpload=step.path[1]==="record"&&(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__.aM)((0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__.
EK)(step,"uses"))==="upload-artifact";return isUpload&&!this.workflow.find("jobs","record","steps","record","with","html")}readsMissingOutput(job){const outputs=JSON.stringify(job.value).matchAll(/needs\.([\w-]+)\.outputs\.([\w-]+)/g);return[...outputs].some(([,id2="",name=""])=>!this.workflow.find("jobs",id2,"outputs",name))}}function isNameList({path,key}){return path.length===3&&(key==="types"||key==="needs")}function isExpression({key,value}){return key==="if"||JSON.stringify(value).includes(
"${{")}function squeeze(value){return(typeof value==="string"?value:JSON.stringify(value??null)).replace(/\s/g,"")}function splitTerms(squeezed){return squeezed.split(/\$\{\{|\}\}|&&|\|\||!?\(|\)/).filter(Boolean)}}),44472:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{bD:()=>readingFile,hM:()=>parseWorkflow,jP:()=>readInstalledWorkflows,sx:()=>encodeLike});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(12600);
var _workflows_origin_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(84113);var _workflows_settings_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(59034);var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(58490);const HEADER="Written by `runtime-ci init`";async function readInstalledWorkflows(root){const folder=node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root,_workflows_settings_js__WEBPACK_IMPORTED_MODULE_5__.v1);const own=[];const callers=[];try{const entries=(0,
node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder+node_path__WEBPACK_IMPORTED_MODULE_2___default().sep)?await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder,{withFileTypes:true}):[];for(const{name}of entries.filter(entry=>entry.isFile()&&/\.ya?ml$/.test(entry.name))){const bytes=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder,name));const text=bytes.toString();if(name.startsWith("runtime-ci")||text.
includes(HEADER)||text.includes(_workflows_origin_js__WEBPACK_IMPORTED_MODULE_4__.j$)){if(!bytes.equals(Buffer.from(text)))throw new Error(`${name} is not UTF-8 text`);own.push({name,text})}else if(text.includes(`./${_workflows_settings_js__WEBPACK_IMPORTED_MODULE_5__.v1}/`)){callers.push({name,text})}}return{own,callers,names:entries.map(({name})=>name)}}catch(error){throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`Cannot read the workflows in ${folder}: ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_3__.
bD)(error)}.`)}}function parseWorkflow({name,text}){const plain=text.replace(/^\uFEFF/,"").replace(/\r\n?/g,"\n");return readingFile(name,()=>new _yaml_outline_js__WEBPACK_IMPORTED_MODULE_6__.Rc(plain.endsWith("\n")?plain:`${plain}
`))}function readingFile(name,read){try{return read()}catch(error){if(!(error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo))throw error;throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`Cannot read ${_workflows_settings_js__WEBPACK_IMPORTED_MODULE_5__.v1}/${name}. ${error.message}`)}}function encodeLike(original,text){const mark=original.startsWith("\uFEFF")?"\uFEFF":"";return mark+(original.includes("\r\n")?text.replaceAll("\n","\r\n"):text)}}),38030:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M_:()=>mergeWorkflow,dx:()=>runsSameAction,uQ:()=>describeChange});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _workflows_origin_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(84113);var _yaml_editor_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(8707);var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
58490);var _yaml_syntax_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(4813);var _authorship_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(61421);var _permissions_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(58682);function mergeWorkflow(installed,today,authorship){return new WorkflowMerge(installed,today,authorship).run()}function describeChange({kind,path}){return`${kind} ${path.join(" > ")}`}class WorkflowMerge{installed;today;authorship;editor;changes=[];conflicts=[];constructor(installed,today,authorship){
this.installed=installed;this.today=today;this.authorship=authorship;this.editor=new _yaml_editor_js__WEBPACK_IMPORTED_MODULE_6__.j(installed)}run(){this.mergeSiblings(this.installed.entries,this.today.entries);if(this.changes.length>0)this.checkNeededJobs();return{text:this.editor.finish(),changes:this.changes,conflicts:this.conflicts}}mergeSiblings(installed,today){const matches=matchEntries(installed,today);let previous;for(const wanted of today){const match=matches.get(wanted);if(match)this.
mergeEntry(match,wanted);else if(this.authorship.isNew(wanted))this.add(wanted,installed,previous);previous=match??previous}const matched=new Set(matches.values());const extra=installed.filter(entry=>!matched.has(entry)&&!today.some(({key})=>key===entry.key));for(const entry of extra)this.mergeValue(entry,void 0)}mergeEntry(installed,today){if(isJob(today)&&this.authorship.isNew(today)&&!runsSameAction(installed,today)){this.stop(installed,"is a job of yours, and init now writes one of that name\
. Rename yours.");return}if(isJob(today)&&(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.EK)(installed,"uses")&&!(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.EK)(today,"uses"))return;const areMappings=installed.children.length>0&&today.children.length>0;const isSame=(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(installed.value,today.value);if(areMappings)this.mergeSiblings(installed.children,today.children);else if(!isSame)this.mergeValue(installed,today);if(!installed.isEditable)
return;this.mergeCommentsAbove(installed,today);if(areMappings||isSame)this.mergeCommentBeside(installed,today)}mergeValue(installed,today){if(today&&(0,_workflows_origin_js__WEBPACK_IMPORTED_MODULE_1__.Sr)(today))return;if(today&&(0,_authorship_js__WEBPACK_IMPORTED_MODULE_4__._t)(today)){this.joinNames(installed,today);return}const author=today&&this.fallsShort(installed,today)?"init":this.authorship.findAuthor(installed,today);if(author==="init")this.replace(installed,today);if(author==="both"){
const remedy=today?`Write it as follows, update, and then make your edit again:
${this.quote(today)}`:"Take it out, update, and then put back only your own part.";this.stop(installed,`holds an edit of yours, in a value that init must change. ${remedy}`)}}fallsShort(installed,today){if(installed.value===null)return today.children.length>0&&this.authorship.isNew(today);const[,job="",section]=today.path;const isGrant=section==="permissions"&&today.path.length===4&&(0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__.Kf)(this.today.find("jobs",job))!==void 0;return isGrant&&(0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__.
MR)(installed.value)<(0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__.MR)(today.value)}joinNames(installed,today){const names=[installed.value??[]].flat().map(String);const wanted=[today.value].flat().map(String);if(wanted.every(name=>names.includes(name))||!this.authorship.isNew(today))return;const joined=(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_3__.Gn)([...new Set([...wanted,...names])]);this.replace(installed,today,`${" ".repeat(installed.column)}${today.key}: ${joined}
`)}replace(installed,today,ownLines){this.changes.push({kind:today?"Replace":"Remove",path:installed.path});if(!installed.isEditable){const remedy=today?`Write it as follows:
${this.quote(today)}`:"Take it out.";this.stop(installed,`is in braces or has an anchor, so the update cannot change it. ${remedy}`);return}const lines=ownLines??(today?this.today.linesAt(today,installed.column):"");const old=this.installed.commentsWithin(installed).map(({text})=>text);const kept=this.authorship.mergeComments(old,[]).filter(comment=>!lines.includes(`${comment}
`));const hasRoomBeside=kept.length===1&&/^[^#\n]+\n$/.test(lines);this.editor.replace(installed,hasRoomBeside?`${lines.trimEnd()} ${kept.join("")}
`:(0,_yaml_editor_js__WEBPACK_IMPORTED_MODULE_6__.r)(kept,installed.column)+lines);if(!today&&!this.installed.followsDash(installed))this.mergeCommentsAbove(installed,void 0)}add(today,siblings,previous){this.changes.push({kind:"Add",path:today.path});const neighbour=previous??siblings[0];if(!neighbour||!siblings.some(({isEditable})=>isEditable)){this.stop(today,`is new, but its place is in braces or has an anchor. Add it:
${this.quote(today)}`);return}if(today.key==="permissions"&&today.path.length===3&&this.grantsToEveryJob()){const remedy=`Add it, with whatever else the job needs:
${this.quote(today)}`;this.stop(today,`is new, and would override the permissions that you gave the workflow. ${remedy}`);return}const comments=this.today.commentsAbove(today).map(({text})=>text).filter(comment=>!this.installed.text.includes(comment));const lines=(0,_yaml_editor_js__WEBPACK_IMPORTED_MODULE_6__.r)(comments,neighbour.column)+this.today.linesAt(today,neighbour.column);if(previous)this.editor.insertAfter(previous,this.hasGapAbove(today)?`
${lines}`:lines);else this.editor.insertBefore(neighbour,lines)}mergeCommentsAbove(installed,today){const old=this.installed.commentsAbove(installed).map(({text})=>text);const wanted=today?this.today.commentsAbove(today).map(({text})=>text):[];const merged=this.authorship.mergeComments(old,wanted);if((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(merged,old)||this.installed.followsDash(installed))return;this.editor.setCommentsAbove(installed,merged)}mergeCommentBeside(installed,today){
const old=this.installed.commentBeside(installed)?.text;const wanted=this.today.commentBeside(today)?.text;const[merged]=this.authorship.mergeComments(old?[old]:[],wanted?[wanted]:[]);const isFolded=installed.children.length===0&&/\n./.test(this.installed.linesAt(installed,0));if(merged!==old&&!isFolded)this.editor.setCommentBeside(installed,merged)}checkNeededJobs(){const jobs=this.today.find("jobs")?.children??[];const installedJobs=this.installed.find("jobs")?.children??[];const needed=jobs.flatMap(
job=>(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.EK)(job,"needs"));for(const job of jobs.filter(({key})=>needed.includes(key))){const isRenamed=installedJobs.some(other=>!this.today.find(...other.path)&&runsSameAction(other,job));if(!this.installed.find(...job.path)&&(isRenamed||!this.authorship.isNew(job)))this.stop(job,"is gone, and the other jobs need it. If you renamed it, give it this name again.")}}grantsToEveryJob(){const granted=this.installed.find("permissions");return granted!==void 0&&
!(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(granted.value,{})}hasGapAbove(today){const[top=today]=this.today.commentsAbove(today);return this.today.text.slice(0,this.today.lineStart(top.start)).endsWith("\n\n")}quote(today){return this.today.linesAt(today,4).trimEnd()}stop({path},advice){this.conflicts.push({path,advice:`${path.join(" > ")} ${advice}`})}}function isJob({path}){return path.length===2&&path[0]==="jobs"}function runsSameAction(installed,today){const actions=job=>(0,
_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.b1)(job).flatMap(({key,value})=>key==="uses"?(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.aM)(value):[]);return actions(installed).includes(actions(today).findLast(name=>name!=="upload-artifact"))}function matchEntries(installed,today){const candidates=today.flatMap(wanted=>installed.map(entry=>({wanted,entry,likeness:measureLikeness(entry,wanted)}))).filter(({likeness})=>likeness>0).sort((left,right)=>right.likeness-left.likeness);const matches=new Map;
const taken=new Set;for(const{wanted,entry}of candidates){if(matches.has(wanted)||taken.has(entry))continue;matches.set(wanted,entry);taken.add(entry)}return matches}function measureLikeness(installed,today){if(!today.isStep)return installed.key===today.key?1:0;if((0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.aM)((0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.EK)(installed,"uses"))!==(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.aM)((0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.EK)(today,
"uses")))return 0;const describe=step=>(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.b1)(step).filter(({key})=>key!=="uses").flatMap(({path,value})=>{const key=path.slice(step.path.length).join("/");return[key,`${key}: ${JSON.stringify(value)}`]});const own=describe(installed);const wanted=describe(today);const shared=wanted.filter(part=>own.includes(part)).length;if(installed.key!==today.key&&shared*2<=wanted.length)return 0;return shared+1/(1+own.length)}}),58682:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Kf:()=>calledFile,Lq:()=>collectPermissions,MR:()=>rankPermission,gk:()=>findMissingPermissions});var _workflows_settings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(59034);var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(58490);const LOCAL_PREFIX=`./${_workflows_settings_js__WEBPACK_IMPORTED_MODULE_0__.v1}/`;function calledFile(job){const uses=(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__.EK)(job,"uses");return typeof uses===
"string"&&uses.startsWith(LOCAL_PREFIX)?uses.slice(LOCAL_PREFIX.length):void 0}function rankPermission(level){return level==="write"?2:level==="read"?1:0}function collectPermissions(workflow){const jobs=workflow.find("jobs")?.children??[];const grants=[workflow.find("permissions")?.value,...jobs.map(job=>(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__.EK)(job,"permissions"))];const levels=grants.flatMap(grant=>typeof grant==="object"?Object.entries({...grant}):[]);levels.sort((left,right)=>left[0].
localeCompare(right[0])||rankPermission(left[1])-rankPermission(right[1]));return Object.fromEntries(levels)}function findMissingPermissions(caller,job,wanted){const granted=(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_1__.EK)(job,"permissions")??caller.find("permissions")?.value;const levelFor=scope=>typeof granted==="string"?granted.replace(/-all$/,""):granted?.[scope];return Object.entries(wanted).filter(([scope,level])=>rankPermission(levelFor(scope))<rankPermission(level)).map(([scope,level])=>`${scope}\
: ${level}`)}}),98719:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>describeMatrix,O:()=>updateWorkflows});var external_node_util_=__webpack_require__(57975);var workflow_names=__webpack_require__(23096);var callers=__webpack_require__(87267);var files=__webpack_require__(8838);var workflows_origin=__webpack_require__(84113);var workflows_settings=__webpack_require__(59034);var yaml_editor=__webpack_require__(8707);var outline=__webpack_require__(
58490);var syntax=__webpack_require__(4813);var update_authorship=__webpack_require__(61421);;const PULL_REQUEST=["on","pull_request"];const VERDICT=["jobs","verdict"];const CANCEL=["concurrency","cancel-in-progress"];function findHazards(workflow){const has=(...path)=>workflow.find(...path)!==void 0;const text=(...path)=>JSON.stringify(workflow.find(...path)?.value??"");const condition=(...path)=>text(...path).replace(/\$\{\{|\}\}|\\n|[\s"]/g,"").toLowerCase();const verdictStep=workflow.find(...VERDICT,
"steps")?.children.find(step=>(0,outline.aM)((0,outline.EK)(step,"uses"))==="verdict");const checks=[{applies:has(...VERDICT)&&condition(...VERDICT,"if")!=="always()",path:[...VERDICT,"if"],advice:"The verdict can be skipped, and GitHub counts a skipped check as passed. Write `if: always()`."},{applies:has(...VERDICT)&&has("on","workflow_dispatch")&&!text(...VERDICT,"name").includes("workflow_dispatch"),path:[...VERDICT,"name"],advice:"A manual run can pass the required check untested. Give the \
job another name when `github.event_name == 'workflow_dispatch'`."},{applies:verdictStep!==void 0&&!text(...verdictStep.path,"name").includes(workflow_names.zC),path:verdictStep?.path??VERDICT,advice:"A pull request that moves to another base can keep its old verdict, since the name of this step no longer records the base. Give it the name that init writes."},{applies:has(...CANCEL)&&!/^false$|'labeled'/.test(condition(...CANCEL)),path:CANCEL,advice:"Any label on a pull request cancels its build\
. Write `false`, or add your condition to the one that init writes."},...["paths","paths-ignore"].map(filter=>({applies:has(...PULL_REQUEST,filter),path:[...PULL_REQUEST,filter],advice:`A pull request that \`${filter}\` leaves out never gets the required check. Move it to the legs.`})),{applies:has(...PULL_REQUEST)&&!has(...PULL_REQUEST,"types"),path:PULL_REQUEST,advice:"Neither the label nor a new base starts a run. Write `types: [opened, synchronize, reopened, labeled, edited]`."}];return checks.
filter(({applies})=>applies)}var update_installed=__webpack_require__(44472);var merge=__webpack_require__(38030);var permissions=__webpack_require__(58682);;function updateWorkflows(installed,source){const matrices=installed.own.filter(isMatrix).map(file=>updateWorkflow(file,source,[])).flatMap(update=>moveSchedule(update,installed.names));const called=matrices.map(({name,after})=>describeMatrix({name,text:after}));const others=installed.own.filter(file=>!isMatrix(file)).map(file=>updateWorkflow(
file,source,called));const changed=called.filter(({file})=>matrices.some(({name,changes})=>name===file&&changes.length>0));const callers2=[...others,...installed.callers.map(leaveAlone)].map(caller=>({...caller,conflicts:[...caller.conflicts,...checkGrants(caller,changed)]}));return[...matrices,...callers2]}function describeMatrix(file){return{file:file.name,permissions:(0,permissions.Lq)((0,update_installed.hM)(file))}}function isMatrix({text}){return text.includes("/actions/plan-matrix@")&&!text.
includes("/actions/culprit@")}function leaveAlone({name,text}){return{name,before:text,after:text,changes:[],isInferred:false,conflicts:[],hazards:[]}}function updateWorkflow(file,source,matrices){const{name}=file;const text=source?(0,workflows_settings.wA)(file.text,source):file.text;const installed=(0,update_installed.hM)({name,text});const settings=readSettings(installed);const today=renderToday(installed,settings,matrices);if(!today)return{...leaveAlone(file),after:text};const origin=(0,update_installed.
bD)(name,()=>workflows_origin.$e.read(installed.text));const authorship=origin?new update_authorship.AZ(origin,today):new update_authorship.hp(installed,settings.label);const{text:mergedText,changes,conflicts}=(0,merge.M_)(installed,today,authorship);const merged=new outline.Rc(shareRunners(new outline.Rc(mergedText),installed,today));const after=(0,workflows_origin.MY)(merged.text,today.text);const hazards=isMatrix(file)&&conflicts.length===0?findHazards(merged):[];const locate=({path,advice})=>`${workflows_settings.
v1}/${name}:${installed.lineNear(path)}: ${advice}`;return{name,before:file.text,after:after===installed.text?text:(0,update_installed.sx)(text,after),changes,isInferred:!origin,conflicts:conflicts.map(locate),hazards:hazards.map(locate)}}function renderToday(installed,settings,matrices){const callees=listJobs(installed).map(permissions.Kf);const matrix=matrices.find(({file})=>callees.includes(file));const render=kind=>new outline.Rc(files.QT[kind](settings,matrix??files.jN));if(isMatrix(installed))
return render("matrix");const kinds=files.dI.filter(kind=>matrix??!files.D8.includes(kind));return kinds.map(render).find(template=>sharesLastJob(installed,template))}function readSettings(workflow){const planSteps=workflow.find("jobs","plan","steps")?.children??[];const call=planSteps.find(step=>(0,outline.aM)((0,outline.EK)(step,"uses"))==="plan-matrix")??workflow.find("jobs","presubmit")??workflow.find("jobs","requirements");const inputs=(0,outline.EK)(call,"with")??{};const input=key=>{const value=inputs[key];
return typeof value==="string"||typeof value==="number"?String(value):void 0};const label=input("label");return{source:(0,workflows_settings.TC)(JSON.stringify(call?.value??""))??(0,workflows_settings.TC)(workflow.text)??workflows_settings.Kx,label:label===void 0||label.includes("${{")?workflow_names.RP:label,defaultBranch:void 0,path:input("path")??".",requirements:input("requirements")}}function listJobs(workflow){return workflow.find("jobs")?.children??[]}function sharesLastJob(installed,template){
const wanted=listJobs(template).at(-1);const job=wanted&&installed.find(...wanted.path);return wanted!==void 0&&job!==void 0&&(0,merge.dx)(job,wanted)}function shareRunners(merged,installed,today){const editor=new yaml_editor.j(merged);for(const job of listJobs(merged).filter(({path})=>!installed.find(...path))){const own=merged.find(...job.path,"runs-on");const isSameByDefault=id2=>(0,external_node_util_.isDeepStrictEqual)(own?.value,today.find("jobs",id2,"runs-on")?.value);const needed=[(0,outline.
EK)(job,"needs")].flat().map(String).findLast(isSameByDefault);const shared=needed&&merged.find("jobs",needed,"runs-on");if(own&&shared)editor.replace(own,`${" ".repeat(own.column)}runs-on: ${(0,syntax.Gn)(shared.value)}
`)}return editor.finish()}function moveSchedule(update,takenNames){const file={name:update.name,text:update.after};const matrix=(0,update_installed.hM)(file);const schedule=matrix.find("on","schedule");if(!schedule||!matrix.find("on","workflow_call"))return[update];const name=update.name.replace(/\.ya?ml$/,"-nightly.yml");const changes=[...update.changes,{kind:"Remove",path:schedule.path}];if(takenNames.includes(name)||!schedule.isEditable){const conflict=takenNames.includes(name)?`${workflows_settings.
v1}/${name} is there already. Move the schedule of ${update.name} into it yourself.`:`${workflows_settings.v1}/${update.name}:${schedule.line}: on > schedule is in braces or has an anchor. Write it plainly, so that it can move to ${name}.`;return[{...update,changes,conflicts:[...update.conflicts,conflict]}]}const withoutSchedule=new yaml_editor.j(matrix);withoutSchedule.setCommentsAbove(schedule,[]);withoutSchedule.replace(schedule,"");const comments=matrix.commentsAbove(schedule).map(({text})=>text);
const template=(0,callers.V7)(describeMatrix(file));const lines=(0,yaml_editor.r)(comments,2)+matrix.linesAt(schedule,2);const nightly=(0,workflows_origin.MY)(template.replace(callers.c7,()=>lines),template);return[{...update,changes,after:(0,update_installed.sx)(update.after,withoutSchedule.finish())},{...leaveAlone({name,text:nightly}),before:void 0}]}function checkGrants({name,after},matrices){if(!matrices.some(({file})=>after.includes(file)))return[];const caller=(0,update_installed.hM)({name,
text:after});return listJobs(caller).flatMap(job=>{const matrix=matrices.find(({file})=>file===(0,permissions.Kf)(job));const missing=matrix?(0,permissions.gk)(caller,job,matrix.permissions):[];if(missing.length===0)return[];const path=[...job.path,"permissions"];const grants=missing.map(grant=>`\`${grant}\``).join(", ");return`${workflows_settings.v1}/${name}:${caller.lineNear(path)}: ${path.join(" > ")} needs ${grants}.`})}}),87267:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jt:()=>presubmitWorkflow,Ow:()=>requirementsWorkflow,V7:()=>nightlyWorkflow,Vf:()=>releaseWorkflow,XO:()=>rollbacksWorkflow,c7:()=>SCHEDULE,ch:()=>cherryPickWorkflow});var _yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4813);var _matrix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96486);var _settings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(59034);const SCHEDULE="  schedule:\n    - cron: '17 4 * * *'\n";function nightlyWorkflow(matrix){
return`# GitHub switches off a scheduled workflow after 60 quiet days. In this file, that stops only the nightly run.
name: runtime-ci nightly

on:
${SCHEDULE}
permissions: {}

jobs:
${callerJob("nightly",matrix)}`}function releaseWorkflow({source},matrix){return`name: Draft release

on:
  push:
    tags: ['v[0-9]*']

permissions: {}

jobs:
${callerJob("matrix",matrix)}
  release:
    needs: matrix
    uses: ${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.ir)(source,".github/workflows/draft-release.yml")}
    permissions:
      attestations: write
      contents: write
      id-token: write
    with:
      plan: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.dn)("needs.matrix.outputs.plan")}
      # A private repository has attestations only on Enterprise Cloud. There, set this to true.
      attest: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.dn)("!github.event.repository.private")}
`}function callerJob(id2,{file,permissions}){const grants=Object.entries(permissions).map(([scope,level])=>`      ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.d_)(scope)}: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.d_)(level)}
`);return`  ${id2}:
    uses: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.d_)(`./${_settings_js__WEBPACK_IMPORTED_MODULE_2__.v1}/${file}`)} # zizmor: ignore[secrets-inherit]
    secrets: inherit
    # All that the jobs of that workflow ask for.
    permissions:
${grants.join("")}`}function rollbacksWorkflow(settings){return`name: Rollbacks

on:
  push:
    branches: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.Gn)(settings.defaultBranch?[settings.defaultBranch]:["main","master"])}
  workflow_dispatch:
    inputs:
      commits:
        description: A commit, or a range such as v1.0..main, to catch up on.

permissions: {}

jobs:
  rollbacks:
    uses: ${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.ir)(settings.source,".github/workflows/rollback-issue.yml")}
    permissions:
      contents: read
      issues: write
      pull-requests: write
    with:
      commits: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.dn)("inputs.commits")}
`}function cherryPickWorkflow(settings){return`name: Cherry-pick

# A label such as "backport r2.20" opens a cherry-pick, on the push that merges its pull request or when it is added later.
on:
  push:
    branches: ${(0,_matrix_js__WEBPACK_IMPORTED_MODULE_1__.XB)(settings.defaultBranch)}
  pull_request:
    types: [labeled]
  workflow_dispatch:
    inputs:
      cherry-pick:
        description: 'Commits, or merged pull requests as #123.'
        required: true
      target-branches:
        description: The release branches. Each gets a pull request.
        required: true

permissions: {}

jobs:
  cherry-pick:
    if: github.event_name != 'pull_request' || github.event.pull_request.merged
    uses: ${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.ir)(settings.source,".github/workflows/cherry-pick.yml")}
    permissions:
      contents: write
      pull-requests: write
    with:
      cherry-pick: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.dn)("inputs.cherry-pick")}
      target-branches: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.dn)("inputs.target-branches")}
`}function presubmitWorkflow(settings){return`name: Presubmit

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  presubmit:
    uses: ${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.ir)(settings.source,".github/workflows/presubmit.yml")}
    permissions:
      contents: read
      pull-requests: read
    with:
      path: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.d_)(settings.path)}
`}function requirementsWorkflow(settings){return`name: Requirements

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:
    inputs:
      upgrade:
        description: The pins that may move. Give none, all or a list of packages.
        default: all

permissions: {}

jobs:
  requirements:
    uses: ${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.ir)(settings.source,".github/workflows/requirements.yml")}
    permissions:
      contents: write
      pull-requests: write
    with:
      requirements: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.d_)(settings.requirements??"requirements.in")}
      upgrade: ${(0,_yaml_syntax_js__WEBPACK_IMPORTED_MODULE_0__.dn)("inputs.upgrade || 'all'")}
`}}),8838:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D8:()=>MATRIX_CALLERS,PM:()=>MATRIX_FILE,dI:()=>PARTS,Wg:()=>PART_FILES,QT:()=>TEMPLATES,jN:()=>UNEDITED_MATRIX,L5:()=>renderWorkflows});var workflow_names=__webpack_require__(23096);var callers=__webpack_require__(87267);var matrix=__webpack_require__(2770);var pins=__webpack_require__(8723);var workflows_settings=__webpack_require__(59034);var syntax=__webpack_require__(4813);
;const OUTPUT=`${(0,syntax.dn)("runner.temp")}/runtime-ci-culprit`;const BUILDS=`${(0,syntax.dn)("runner.temp")}/runtime-ci-builds`;function firstJobOf(output){return`fromJSON(needs.plan.outputs.${output}).include[0]`}const UPLOADS=`      - name: Hand the finding to the report
        if: always() && steps.search.outputs.finding-file
        uses: ${pins.$.upload}
        with:
          name: runtime-ci-finding
          path: ${(0,syntax.dn)("steps.search.outputs.finding-file")}
          overwrite: true
          retention-days: 30
      - name: Keep each commit's log
        continue-on-error: true
        if: always() && steps.search.outputs.finding-file
        uses: ${pins.$.upload}
        with:
          name: runtime-ci-search-${(0,syntax.dn)("github.run_attempt")}
          path: ${OUTPUT}
          retention-days: 7
`;function culpritWorkflow(settings){const{source,path}=settings;const action=name=>(0,workflows_settings.ir)(source,`actions/${name}`);const whole=firstJobOf("matrix");const builder=firstJobOf("split-builds");const tester=firstJobOf("split-tests");return`# Written by \`runtime-ci init\`. When the default branch turns red, its run starts this one.
name: runtime-ci culprit

on:
  workflow_dispatch:
    inputs:
      leg:
        description: The leg that fails.
        required: true
      good:
        description: A commit on which it passed.
        required: true
      bad:
        description: A later commit on which it fails.
        required: true
      tests:
        description: A regular expression for the failing tests. Empty means all that fail.
      breakage:
        description: The breakage whose issue gets the finding. Empty means none.

permissions: {}

jobs:
  plan:
    runs-on: ${matrix.Dv}
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      matrix: ${(0,syntax.dn)("steps.plan.outputs.matrix")}
      split-builds: ${(0,syntax.dn)("steps.plan.outputs.split-builds")}
      split-tests: ${(0,syntax.dn)("steps.plan.outputs.split-tests")}
    steps:
      - uses: ${pins.$.checkout}
        with:
          persist-credentials: false
      - id: plan
        uses: ${action("plan-matrix")}
        with:
          path: ${(0,syntax.d_)(path)}
          legs: ${(0,syntax.dn)("inputs.leg")}
          opt-in: ${(0,syntax.dn)("vars.RUNTIME_CI_OPT_IN")}
          split-legs: true

  # This job runs the project's code, so its token only reads.
  search:
    needs: plan
    if: needs.plan.outputs.split-builds == ''
${runnerAndCheckout(whole)}${searchStep(settings,whole)}${UPLOADS}
  # For a leg with build-on, these two take turns in its place. Each run of the workflow is one turn of each.
  split-build:
    needs: plan
    if: needs.plan.outputs.split-builds != ''
${runnerAndCheckout(builder)}${searchStep(settings,builder)}          save-build: ${BUILDS}
      - uses: ${pins.$.upload}
        with:
          name: runtime-ci-builds
          path: ${BUILDS}
          compression-level: 0
          overwrite: true
          retention-days: 3

  split-search:
    needs: [plan, split-build]
${runnerAndCheckout(tester)}      - uses: ${pins.$.download}
        with:
          name: runtime-ci-builds
          path: ${BUILDS}
${searchStep(settings,tester)}          use-build: ${BUILDS}
${UPLOADS}
  # This job writes, so it runs none of the project's code.
  report:
    needs: [search, split-search]
    if: ${(0,syntax.dn)("!cancelled() && inputs.breakage != ''")}
    runs-on: ${matrix.Dv}
    timeout-minutes: 20
    permissions:
      actions: write # To go on with a search that ran out of time.
      contents: write # For the history, and the revert's branch.
      issues: write
      pull-requests: write
    steps:
      - uses: ${pins.$.checkout}
        with:
          persist-credentials: false
      - uses: ${pins.$.download}
        with:
          pattern: runtime-ci-finding
          path: ${OUTPUT}
      - uses: ${action("report-culprit")}
        with:
          path: ${(0,syntax.d_)(path)}
          finding: ${OUTPUT}/finding.json
          breakage: ${(0,syntax.dn)("inputs.breakage")}
`}function runnerAndCheckout(job){return`    runs-on: ${(0,syntax.dn)(`${job}.runs-on`)}
    timeout-minutes: 360
    permissions:
      contents: read
    steps:
      - uses: ${pins.$.checkout}
        with:
          submodules: ${(0,syntax.dn)(`${job}.submodules`)}
          lfs: ${(0,syntax.dn)(`${job}.lfs`)}
          fetch-depth: 0
          persist-credentials: false
      - if: ${job}.python != ''
        uses: ${pins.$.setupPython}
        with:
          python-version: ${(0,syntax.dn)(`${job}.python`)}
`}function searchStep({source,path},job){return`      - id: search
        uses: ${(0,workflows_settings.ir)(source,"actions/culprit")}
        with:
          path: ${(0,syntax.d_)(path)}
          leg: ${(0,syntax.dn)("inputs.leg")}
          good: ${(0,syntax.dn)("inputs.good")}
          bad: ${(0,syntax.dn)("inputs.bad")}
          tests: ${(0,syntax.dn)("inputs.tests")}
          breakage: ${(0,syntax.dn)("inputs.breakage")}
          timeout: 5h # Another job then goes on.
          install-tools: ${(0,syntax.dn)(`${job}.hosted`)}
          output-dir: ${OUTPUT}
`}var workflows_matrix=__webpack_require__(96486);var origin=__webpack_require__(84113);;const MATRIX_FILE="runtime-ci.yml";const PARTS=["nightly","presubmit","culprit","rollbacks","cherry-picks","requirements","releases"];const MATRIX_CALLERS=["nightly","releases"];const PART_FILES={nightly:"runtime-ci-nightly.yml",presubmit:"runtime-ci-presubmit.yml",culprit:workflow_names.fg,rollbacks:"runtime-ci-rollbacks.yml","cherry-picks":"runtime-ci-cherry-pick.yml",requirements:"runtime-ci-requirements.\
yml",releases:"runtime-ci-release.yml"};const TEMPLATES={matrix:workflows_matrix.t0,nightly:(_,matrix2)=>(0,callers.V7)(matrix2),presubmit:callers.Jt,culprit:culpritWorkflow,rollbacks:callers.XO,"cherry-picks":callers.ch,requirements:callers.Ow,releases:callers.Vf};const UNEDITED_MATRIX={file:MATRIX_FILE,permissions:{actions:"write",contents:"write",issues:"write","pull-requests":"write"}};function renderWorkflows(settings,parts,matrix2=UNEDITED_MATRIX){const render=kind=>(0,origin.MY)(TEMPLATES[kind](
settings,matrix2));return{[MATRIX_FILE]:render("matrix"),...Object.fromEntries(parts.map(part=>[PART_FILES[part],render(part)]))}}}),96486:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Xp:()=>MATRIX_OUTPUTS,t0:()=>matrixWorkflow,XB:()=>pushBranches,B_:()=>unrelatedLabelTest});var matrix=__webpack_require__(2770);var workflow_names=__webpack_require__(23096);var syntax=__webpack_require__(4813);var pins=__webpack_require__(8723);;const DOWNLOAD_RESULTS=`\
      - uses: ${pins.$.download}
        with:
          pattern: runtime-ci-result-*
          path: results
`;const NAME=`${(0,syntax.dn)("matrix.name")}${(0,syntax.dn)("matrix.allow-failure && ' (may fail)' || ''")}`;const ARTIFACT=`${(0,syntax.dn)("matrix.name")}-${(0,syntax.dn)("github.run_attempt")}`;const BUILD_FOLDER=`${(0,syntax.dn)("runner.temp")}/runtime-ci-build`;const BUILD_FILE=`${BUILD_FOLDER}/build.tar.gz`;const CACHE_PREFIX=`runtime-ci/${(0,syntax.dn)("matrix.name")}/`;const CACHE=`path: |
            ~/.cache/runtime-ci/v1/*/ccache
            ~/.cache/runtime-ci/v1/*/bazel
          key: ${CACHE_PREFIX}${(0,syntax.dn)("needs.plan.outputs.sha")}${(0,syntax.dn)("github.event_name == 'schedule' && github.run_id || ''")}`;const RESTORE_CACHE=`      - id: cache
        if: matrix.cache != 'off'
        uses: ${pins.$.restoreCache}
        with:
          ${CACHE}
          restore-keys: ${CACHE_PREFIX}
`;const SAVE_CACHE=`      - if: ${(0,syntax.dn)("!cancelled() && matrix.cache == 'save' && steps.cache.outputs.cache-hit != 'true'")}
        uses: ${pins.$.saveCache}
        with:
          ${CACHE}
`;function legsJob(parts){return`  legs:
    name: leg ${NAME}
    needs: plan
    if: needs.plan.outputs.count != '0'
${runnerAndCheckout("needs.plan.outputs.matrix")}${RESTORE_CACHE}${buildStep(parts)}${uploadResults(ARTIFACT)}${SAVE_CACHE}`}function splitBuildsJob(parts){return`  # The next three jobs are for the legs that have build-on. Give them any steps and variables that you gave \`legs\`.
  split-builds:
    name: build ${NAME}
    needs: plan
    if: needs.plan.outputs.split-builds != ''
${runnerAndCheckout("needs.plan.outputs.split-builds")}${RESTORE_CACHE}${buildStep(parts,"save-build")}      - name: Hand the build to its tests
        if: steps.build.outputs.status == 'built'
        uses: ${pins.$.upload}
        with:
          name: runtime-ci-build-${(0,syntax.dn)("matrix.name")}
          path: ${BUILD_FILE}
          compression-level: 0
          overwrite: true
          retention-days: 7
${uploadResults(`${ARTIFACT}-build`)}${SAVE_CACHE}`}function splitPlanJob({action}){return`  split-plan:
    needs: [plan, split-builds]
    if: ${(0,syntax.dn)("!cancelled() && needs.plan.outputs.split-tests != ''")}
    runs-on: ${matrix.Dv}
    timeout-minutes: 20
    permissions: {}
    outputs:
      matrix: ${(0,syntax.dn)("steps.plan.outputs.matrix")}
      count: ${(0,syntax.dn)("steps.plan.outputs.count")}
    steps:
${DOWNLOAD_RESULTS}      - id: plan
        uses: ${action("plan-tests")}
        with:
          plan: ${(0,syntax.dn)("needs.plan.outputs.plan")}
          split-tests: ${(0,syntax.dn)("needs.plan.outputs.split-tests")}
          results: results
`}function splitTestsJob(parts){return`  split-tests:
    name: test ${NAME}
    needs: [plan, split-plan]
    if: ${(0,syntax.dn)("!cancelled() && needs.split-plan.result == 'success' && needs.split-plan.outputs.count != '0'")}
${runnerAndCheckout("needs.split-plan.outputs.matrix")}      - uses: ${pins.$.download}
        with:
          name: runtime-ci-build-${(0,syntax.dn)("matrix.build")}
          path: ${BUILD_FOLDER}
${buildStep(parts,"use-build")}${uploadResults(ARTIFACT)}`}function runnerAndCheckout(matrix2){return`    strategy:
      fail-fast: false
      matrix: ${(0,syntax.dn)(`fromJSON(${matrix2})`)}
    runs-on: ${(0,syntax.dn)("matrix.runs-on")}
    timeout-minutes: ${(0,syntax.dn)("matrix.timeout-minutes")}
    permissions:
      contents: read
    steps:
      - uses: ${pins.$.checkout}
        with:
          ref: ${(0,syntax.dn)("needs.plan.outputs.sha")}
          submodules: ${(0,syntax.dn)("matrix.submodules")}
          lfs: ${(0,syntax.dn)("matrix.lfs")}
          fetch-depth: ${(0,syntax.dn)("matrix.fetch-depth")}
          persist-credentials: false
      - if: matrix.python != ''
        uses: ${pins.$.setupPython}
        with:
          python-version: ${(0,syntax.dn)("matrix.python")}
`}function buildStep({action,path},half){return`      - id: build
        continue-on-error: ${(0,syntax.dn)("matrix.allow-failure == true")}
        uses: ${action("runtime-build")}
        with:
          path: ${(0,syntax.d_)(path)}
          leg: ${(0,syntax.dn)("matrix.name")}
          profiles: ${(0,syntax.dn)("matrix.profiles")}
          history: ${(0,syntax.dn)("needs.plan.outputs.history")}
          base: ${(0,syntax.dn)("matrix.base")}
          install-tools: ${(0,syntax.dn)("matrix.hosted")}
          output-dir: ${(0,syntax.dn)("runner.temp")}/runtime-ci-output
${half?`          ${half}: ${BUILD_FILE}
`:""}`}function uploadResults(artifact){return`      - name: Hand the result to the verdict
        if: always() && steps.build.outputs.result-file
        uses: ${pins.$.upload}
        with:
          name: runtime-ci-result-${artifact}
          path: ${(0,syntax.dn)("steps.build.outputs.result-file")}
          retention-days: 30 # As long as GitHub allows a rerun.
      - name: Keep the log, the JUnit file and any packages
        continue-on-error: true
        if: always() && steps.build.outputs.result-file
        uses: ${pins.$.upload}
        with:
          name: runtime-ci-output-${artifact}
          path: ${(0,syntax.dn)("runner.temp")}/runtime-ci-output
          retention-days: 7
`}var workflows_settings=__webpack_require__(59034);;const RELEASE_BRANCHES=["r[0-9]*","release*","release*/**"];function pushBranches(defaultBranch){return(0,syntax.Gn)([...new Set([defaultBranch??"main","main","master",...RELEASE_BRANCHES])])}function matrixTriggers(defaultBranch){return`on:
  push:
    branches: ${pushBranches(defaultBranch)}
  pull_request:
    types: [opened, synchronize, reopened, labeled, edited]
  merge_group:
  workflow_dispatch:
    inputs:
      legs:
        description: Legs to run. Empty means all that apply.
      profiles:
        description: Profiles to add to each leg.
`}const MATRIX_OUTPUTS=`    outputs:
      plan:
        description: The commit and its legs, for a release.
        value: ${(0,syntax.dn)("jobs.plan.outputs.plan")}
`;const CONCURRENCY_COMMENT=`# A pull request's newer run cancels its older one, but that of an unrelated label, or of an edit that keeps the base,
# waits for it, to repeat its verdict. Every push gets a group of its own.
`;function unrelatedLabelTest(label){return`github.event.action == 'labeled' && github.event.label.name != ${label}`}function matrixWorkflow(settings){const{label,path}=settings;const action=name=>(0,workflows_settings.ir)(settings.source,`actions/${name}`);return`# Written by \`runtime-ci init\`. What runs, where and when is in runtime-ci.yml.
name: runtime-ci

${matrixTriggers(settings.defaultBranch)}  workflow_call: # For the nightly and release workflows.
${MATRIX_OUTPUTS}
${matrixJobs({action,label:{operand:(0,syntax.eu)(label),value:label},path})}`}function matrixJobs(parts){const unrelated=unrelatedLabelTest(parts.label.operand);const reworded="github.event.action == 'edited' && !github.event.changes.base";const group="github.event.pull_request.number || github.run_id";return`${parts.isReusable?"":"permissions: {}\n\n"}${CONCURRENCY_COMMENT}concurrency:
  group: ${(0,syntax.d_)(`runtime-ci ${(0,syntax.dn)("github.workflow")} ${parts.path} ${(0,syntax.dn)(group)}`)}
  cancel-in-progress: ${(0,syntax.d_)((0,syntax.dn)(`!(${unrelated} || ${reworded})`))}

jobs:
${[planJob(parts),legsJob(parts),splitBuildsJob(parts),splitPlanJob(parts),splitTestsJob(parts),verdictJob(parts),recordJob(parts)].join("\n")}`}const READ_PERMISSIONS=`    permissions:
      actions: read # To find the commit's verdict after an unrelated label.
      contents: read
`;function planJob({action,label,path,isReusable}){const permissions=`${READ_PERMISSIONS}      pull-requests: write # To take the label off again.
`;return`  plan:
    runs-on: ${matrix.Dv}
    timeout-minutes: 20
${isReusable?"":permissions}    outputs:
      matrix: ${(0,syntax.dn)("steps.plan.outputs.matrix")}
      count: ${(0,syntax.dn)("steps.plan.outputs.count")}
      split-builds: ${(0,syntax.dn)("steps.plan.outputs.split-builds")}
      split-tests: ${(0,syntax.dn)("steps.plan.outputs.split-tests")}
      sha: ${(0,syntax.dn)("steps.plan.outputs.sha")}
      plan: ${(0,syntax.dn)("steps.plan.outputs.plan")}
      repeats: ${(0,syntax.dn)("steps.plan.outputs.repeats")}
      history: ${(0,syntax.dn)("steps.plan.outputs.history")}
      records: ${(0,syntax.dn)("steps.plan.outputs.records")}
    steps:
      - uses: ${pins.$.checkout}
        with:
          ref: ${(0,syntax.dn)("github.sha")}
          persist-credentials: false
      - id: plan
        uses: ${action("plan-matrix")}
        with:
          path: ${(0,syntax.d_)(path)}
          label: ${(0,syntax.d_)(label.value)}
          legs: ${(0,syntax.dn)("inputs.legs")}
          profiles: ${(0,syntax.dn)("inputs.profiles")}
          opt-in: ${(0,syntax.dn)("vars.RUNTIME_CI_OPT_IN")}
          repeat-verdict: true
          split-legs: true
`}function verdictJob({action,isReusable}){const name="(github.event_name == 'workflow_dispatch' || inputs.legs || inputs.profiles) && 'partial verdict' || 'verdict'";const judge=`format(${(0,syntax.eu)(`${workflow_names.zC}{0}`)}, github.event.pull_request.base.ref || github.ref_name)`;const stepName=`needs.plan.outputs.repeats == 'true' && ${(0,syntax.eu)(workflow_names.bH)} || ${judge}`;return`  # Require this check. A run that is not the whole matrix gives it another name, and so cannot sati\
sfy it.
  verdict:
    name: ${(0,syntax.d_)((0,syntax.dn)(name))}
    needs: [plan, legs, split-builds, split-plan, split-tests]
    if: always() # GitHub counts a skipped check as passed.
    runs-on: ${matrix.Dv}
    timeout-minutes: 20
${isReusable?"":READ_PERMISSIONS}    steps:
${DOWNLOAD_RESULTS}      - uses: ${action("verdict")}
        name: ${(0,syntax.d_)((0,syntax.dn)(stepName))}
        with:
          plan: ${(0,syntax.dn)("needs.plan.outputs.plan")}
          results: results
          job-result: ${(0,syntax.dn)("needs.legs.result")}
          needs: ${(0,syntax.dn)("toJSON(needs)")}
`}const PAGE="runtime-ci-history.html";function recordJob({action,isReusable}){const permissions=`    permissions: # This job runs none of the project's code.
      actions: write # To start the search for a culprit.
      contents: write # For the ref that holds the history.
      issues: write # For breakages and flaky tests.
`;return`  record:
    needs: [plan, verdict]
    if: always() && needs.plan.outputs.records == 'true' # Only on the default branch.
    runs-on: ${matrix.Dv}
    timeout-minutes: 20
${isReusable?"":permissions}    steps:
${DOWNLOAD_RESULTS}      - uses: ${action("record")}
        with:
          plan: ${(0,syntax.dn)("needs.plan.outputs.plan")}
          results: results
          html: ${(0,syntax.dn)("runner.temp")}/${PAGE}
      - name: Keep the history's page
        continue-on-error: true
        uses: ${pins.$.upload}
        with:
          name: ${PAGE}
          path: ${(0,syntax.dn)("runner.temp")}/${PAGE}
          archive: false # A browser then opens it.
          if-no-files-found: ignore
          overwrite: true
          retention-days: 7
`}}),84113:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$e:()=>Origin,MY:()=>recordOrigin,Sr:()=>isChoice,j$:()=>ORIGIN_MARK});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(12600);var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
58490);var _settings_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(59034);const ORIGIN_MARK="# runtime-ci origin";const EXPLANATION="# With these digests of what it wrote, `runtime-ci init --update` tells your edits from its own.";const RECORD_LINE=new RegExp(`^[ \\t]*${ORIGIN_MARK} (.*)$`,"m");const DIGEST_LENGTH=4;const VERSION_1=/^1: ((?:[\w-]{8})+)\s*$/;class Origin{pairs;keys;constructor(pairs){this.pairs=pairs;this.keys=new Set(Array.from(pairs,pair=>pair.slice(0,DIGEST_LENGTH)))}static read(text){
const[,record]=RECORD_LINE.exec(text)??[];if(record===void 0)return void 0;const[,digests]=VERSION_1.exec(record)??[];if(digests)return new Origin(new Set(digests.match(/.{8}/g)));throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`Its line "${ORIGIN_MARK}" is damaged, or is from a later release. Restore the line, or upgrade runtime-ci.`)}hadKey(entry){return(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.b1)(entry).some(({path})=>this.keys.has(digest(path)))}wrote(entry){return(0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.
b1)(entry).every(leaf=>this.pairs.has(digestLeaf(leaf)))}wroteComment(comment){return this.pairs.has(digestComment(comment))}}function recordOrigin(text,template=text){const{entries,comments}=new _yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.Rc(template);const pairs=new Set([...entries.flatMap(_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__.b1).map(digestLeaf),...comments.map(comment=>digestComment(comment.text))]);const record=`${ORIGIN_MARK} 1: ${[...pairs].join("")}`;return RECORD_LINE.test(text)?
text.replace(RECORD_LINE,record):`${text}
${EXPLANATION}
${record}
`}function isChoice({key,value}){return key==="branches"||key==="uses"&&(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__.TC)(`uses: ${String(value)}`)!==void 0}function digestLeaf(leaf){return digest(leaf.path)+digest(isChoice(leaf)?null:leaf.value)}function digestComment(comment){return digest(["#",comment])+digest(comment)}function digest(value){const hash=(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value??null));return hash.digest("base64url").slice(0,DIGEST_LENGTH)}}),
8723:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>PINS});const PINS={checkout:"actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",setupPython:"actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",restoreCache:"actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5",saveCache:"actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5",upload:"actions/upload-arti\
fact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",download:"actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1"}}),8707:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>YamlEditor,r:()=>commentLines});class YamlEditor{outline;splices=[];constructor(outline){this.outline=outline}replace(entry,lines){const{start,end,column}=entry;if(this.outline.followsDash(entry)){this.splices.push({start,end,text:lines.
slice(column)||"\n"});return}const{text}=this.outline;const takesGap=lines===""&&text.endsWith("\n\n",start-column)&&text[end]==="\n";this.splices.push({start:start-column,end:takesGap?end+1:end,text:lines})}insertAfter(entry,lines){const innerComments=new RegExp(`( {${entry.column+1},}#.*\\n)*`,"y");innerComments.lastIndex=entry.end;this.insert(entry.end+(innerComments.exec(this.outline.text)?.[0].length??0),lines)}insertBefore(entry,lines){const[top=entry]=this.outline.commentsAbove(entry);if(this.
outline.followsDash(entry))this.insertAfter(entry,lines);else this.insert(this.outline.lineStart(top.start),lines)}setCommentsAbove(entry,comments){const[top=entry]=this.outline.commentsAbove(entry);this.splices.push({start:this.outline.lineStart(top.start),end:entry.start-entry.column,text:commentLines(comments,entry.column)})}setCommentBeside(entry,comment){const{text}=this.outline;const old=this.outline.commentBeside(entry);const end=text.indexOf("\n",entry.start);const start=entry.start+text.
slice(entry.start,old?.start??end).trimEnd().length;this.splices.push({start,end,text:comment?` ${comment}`:""})}finish(){const splices=this.splices.toSorted((left,right)=>left.start-right.start||left.end-right.end);let edited="";let offset=0;for(const{start,end,text}of splices){edited+=this.outline.text.slice(offset,start)+text;offset=end}return edited+this.outline.text.slice(offset)}insert(offset,lines){this.splices.push({start:offset,end:offset,text:lines})}}function commentLines(comments,column){
return comments.map(comment=>`${" ".repeat(column)}${comment}
`).join("")}}),58490:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EK:()=>childValue,Rc:()=>Outline,aM:()=>actionName,b1:()=>listLeaves});var yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38815);var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(12600);class Outline{text;entries;comments;lines=new yaml__WEBPACK_IMPORTED_MODULE_0__.HN;constructor(text){this.text=text;const document=(0,yaml__WEBPACK_IMPORTED_MODULE_0__.
Tp)(text,{lineCounter:this.lines,keepSourceTokens:true});let value;try{if(document.errors[0])throw document.errors[0];value=document.toJS()}catch(error){throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`It is not valid YAML: ${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_1__.bD)(error).split("\n")[0]??""}`)}this.entries=this.readChildren(document.contents,{path:[],value,isEditable:true});this.comments=findComments(text)}find(...path){const siblings=path.length===1?this.entries:this.find(
...path.slice(0,-1))?.children;return siblings?.find(({key})=>key===path.at(-1))}lineNear(path){return path.length===0?1:this.find(...path)?.line??this.lineNear(path.slice(0,-1))}linesAt(entry,column){const lines=" ".repeat(entry.column)+this.text.slice(entry.start,entry.end);return lines.replace(new RegExp(`^ {0,${entry.column}}(?=.)`,"gm")," ".repeat(column))}followsDash(entry){return this.text.slice(entry.start-entry.column,entry.start).trim()!==""}commentsWithin(entry){return this.comments.filter(
({start})=>start>=entry.start&&start<entry.end)}commentBeside(entry){const lineEnd=this.text.indexOf("\n",entry.start);return entry.isStep?void 0:this.commentsWithin(entry).find(({start})=>start<lineEnd)}commentsAbove(entry){const above=[];let lineStart=entry.start-entry.column;while(lineStart>0&&!this.followsDash(entry)){const lineEnd=lineStart-1;lineStart=this.lineStart(lineEnd);const line=this.text.slice(lineStart,lineEnd);const indent=line.search(/\S/);if(line[indent]!=="#"||indent>entry.column)
break;above.unshift({text:line.trim(),start:lineStart+indent})}return above}lineStart(offset){return offset-this.lines.linePos(offset).col+1}readChildren(node,parent){if((0,yaml__WEBPACK_IMPORTED_MODULE_0__.jh)(node))return this.readKeys(node,parent);const isSteps=parent.path.length===3&&parent.path[2]==="steps";return(0,yaml__WEBPACK_IMPORTED_MODULE_0__.oP)(node)&&isSteps?this.readSteps(node,parent):[]}readKeys(map,parent){return map.items.map(pair=>{const key=(0,yaml__WEBPACK_IMPORTED_MODULE_0__.
jn)(pair.key)?String(pair.key.value):"";const value=parent.value[key];const isEditable=parent.isEditable&&!map.flow&&!hasAnchor(pair.value);const entry={key,path:[...parent.path,key],value,isEditable,isStep:false};const children=this.readChildren(pair.value,entry);return{...entry,...this.locate(pair.key.range?.[0]??0,pair),children}})}readSteps(steps,parent){const tokens=steps.srcToken?.type==="block-seq"?steps.srcToken.items:[];const dashes=tokens.flatMap(({start})=>start.filter(({type})=>type===
"seq-item-ind"));return steps.items.map((step,index)=>{const value=parent.value[index];const key=labelStep(value);const isEditable=parent.isEditable&&!steps.flow&&!hasAnchor(step);const entry={key,path:[...parent.path,key],value,isEditable,isStep:true};const children=this.readChildren(step,entry);return{...entry,...this.locate(dashes[index]?.offset??step.range?.[0]??0,step),children}})}locate(start,item){const{line,col}=this.lines.linePos(start);return{start,end:this.text.indexOf("\n",findEnd(item)-
1)+1,line,column:col-1}}}function listLeaves(entry){return entry.children.length>0?entry.children.flatMap(listLeaves):[entry]}function childValue(entry,key){return entry?.children.find(child=>child.key===key)?.value}function actionName(uses){return typeof uses==="string"?uses.split("@")[0]?.split("/").at(-1):void 0}function labelStep(step){const{id:id2,name,uses}=step??{};if(typeof id2==="string")return id2;return typeof name==="string"&&!name.includes("${{")?name:actionName(uses)??"run"}function hasAnchor(node){
return(0,yaml__WEBPACK_IMPORTED_MODULE_0__.Ll)(node)&&node.anchor!==void 0}function findEnd(item){if(((0,yaml__WEBPACK_IMPORTED_MODULE_0__.jh)(item)||(0,yaml__WEBPACK_IMPORTED_MODULE_0__.oP)(item))&&!item.flow)return findEnd(item.items.at(-1));if(!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.tO)(item))return(0,yaml__WEBPACK_IMPORTED_MODULE_0__.Ll)(item)?item.range?.[1]??0:0;const{key,value}=item;const isEmpty=value===null||(0,yaml__WEBPACK_IMPORTED_MODULE_0__.jn)(value)&&value.source===""&&value.type===
"PLAIN";return findEnd(isEmpty?key:value)}function findComments(text){const marks=[yaml__WEBPACK_IMPORTED_MODULE_0__.DB.DOCUMENT,yaml__WEBPACK_IMPORTED_MODULE_0__.DB.FLOW_END,yaml__WEBPACK_IMPORTED_MODULE_0__.DB.SCALAR];const comments=[];let start=0;for(const token of new yaml__WEBPACK_IMPORTED_MODULE_0__.JG().lex(text)){if(token.startsWith("#"))comments.push({text:token.trimEnd(),start});if(!marks.includes(token))start+=token.length}return comments}}),4813:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gn:()=>flowValue,d_:()=>scalar,dn:()=>expression,eu:()=>literal});var yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38815);function scalar(text){return(0,yaml__WEBPACK_IMPORTED_MODULE_0__.As)(text,{lineWidth:0,singleQuote:true}).trimEnd()}function flowValue(value){const style={collectionStyle:"flow",flowCollectionPadding:false,lineWidth:0,singleQuote:true};return(0,yaml__WEBPACK_IMPORTED_MODULE_0__.As)(value,style).trimEnd()}function expression(source){
return`\${{ ${source} }}`}function literal(text){return`'${text.replaceAll("'","''")}'`}})};
