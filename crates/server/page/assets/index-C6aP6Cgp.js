const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/issues-OiYjjx_H.js","assets/effect-CQPrVaTc.js","assets/issues-Cz9ASvP2.css","assets/crawlers-C66r-Fv_.js","assets/outside-link-DtGykfEp.js","assets/crawlers-q9CI857f.css","assets/changes-a_VdNC3A.js","assets/changes-GCLBiKVM.css","assets/many-5q98INJM.js","assets/errand-Unh2DSm9.js","assets/errand-jd9FXHcn.css","assets/many-DfhcMndD.css","assets/page-check-CxM1AAiw.js","assets/page-check-DRaiqv6K.css","assets/generator-MyezMWGC.js","assets/generator-CY2VbvuJ.css"])))=>i.map(i=>d[i]);
var M,mt,ir,or,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(e,t,n,r,i){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:i||++mt,__i:-1,__u:0};return!i&&M.vnode&&M.vnode(a),a}function b(e){return e.children}function x(e,t){this.props=e,this.context=t,this.__g=0}function ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ee(e.__,e.__i+1)}function S(e){(8&e.__g||(e.__g|=8,or.push(e),a++))&&i==M.debounceRendering||((i=M.debounceRendering)||queueMicrotask)(C)}function C(){try{for(var e,t,n,r,s,c,l,u=1;or.length;)if(M.__k&&M.__k(),or.length>u&&or.sort(o),e=or.shift(),u=or.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,c=[],l=[],(n=_({constructor:d},t)).__v=t.__v+1,M.vnode&&M.vnode(n),ie(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,c,r||ee(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,D(c,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(e){return e&&(n.__e=e.__e)})}finally{(a=or.length)&&(i||queueMicrotask)(C)}}function te(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=w(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=ie(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&se(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=ne(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function w(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,x=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=y(null,o):h(o)?o=S[a]=y(b,{children:o}):o.constructor===d&&o.__b?o=S[a]=y(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=T(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,x=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(x){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ee(s)),ce(s,s));return r}function ne(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=ne(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ee(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function T(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function E(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function re(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||E(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||E(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=function(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[s]==null)t[s]=l++;else if(t[s]<this.__a[e])return;return n(M.event?M.event(t):t)}}}(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ie(e,t,n,r,i,a,o,s,c,l){var u,h,y,S,C,w,ne,T,E,ie,D,se,ue,O,de,fe,k,pe,A=t.type;if(t.constructor!==d)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,h=a=[],u.nodeType==8?s=ae(u,a):a.push(u),s=a[0]||s),(u=M.__b)&&u(t);e:if(typeof A==`function`){y=o.length;try{if(T=t.props,E=(u=A.prototype)&&u.render,ie=(u=A.contextType)&&r[u.__c],D=u?ie?ie.props.value:u.__:r,(S=n.__c)?(t.__c=S,2&S.__g&&(S.__g|=1)):(E?t.__c=S=new A(T,D):(t.__c=S=new x(T,D),S.constructor=A,S.render=le),ie&&ie.sub(S),S.state||(S.state={}),S.__n=r,S.__g|=8,S.__h=[],S.__k=[]),E&&(S.__s||(S.__s=S.state),A.getDerivedStateFromProps&&(S.__s==S.state&&(S.__s=_({},S.__s)),_(S.__s,A.getDerivedStateFromProps(T,S.__s)))),C=S.props,w=S.state,S.__v=t,n.__c){if(T!==C&&E&&!A.getDerivedStateFromProps&&S.componentWillReceiveProps&&S.componentWillReceiveProps(T,D),t.__v==n.__v&&!(8&S.__g)||!(4&S.__g)&&S.shouldComponentUpdate&&!1===S.shouldComponentUpdate(T,S.__s,D)){t.__v!=n.__v&&(S.props=T,S.state=S.__s,S.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(e){e&&(e.__=t)}),p.push.apply(S.__h,S.__k),S.__k=[],S.__h.length&&o.push(S),s=ee(n);break e}S.componentWillUpdate&&S.componentWillUpdate(T,S.__s,D),E&&S.componentDidUpdate&&S.__h.push(function(){S.componentDidUpdate(C,w,ne)})}else E&&!A.getDerivedStateFromProps&&S.componentWillMount&&S.componentWillMount(),E&&S.componentDidMount&&S.__h.push(S.componentDidMount);S.context=D,S.props=T,S.__P=e,S.__g&=-5,se=M.__r,ue=E?1:25;do S.__g&=-9,se&&se(t),u=S.render(S.props,S.state=S.__s,S.context);while(8&S.__g&&--ue);E&&(p.push.apply(S.__h,S.__k),S.__k=[]),S.state=S.__s,S.getChildContext&&(r=_({},r,S.getChildContext())),E&&n.__c&&S.getSnapshotBeforeUpdate&&(ne=S.getSnapshotBeforeUpdate(C,w)),O=u&&u.type===b&&u.key==null?u.props.children:u,T.__P&&(u=s,i=(e=T.__P).namespaceURI,c=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(e){e&&ce(e,e)}),n.__k=null),s=n.__k&&ee(n,0)),s=te(e,O,t,n,r,i,a,o,s,c,l),T.__P&&(t.__e=null,s=u),t.__u&=-161,h&&h.some(v),S.__h.length&&o.push(S),1&S.__g&&(S.__g&=-4)}catch(e){if(o.length=y,t.__v=null,c||a){if(e&&e.then){if(t.__u|=128|c,a){for(~(k=a.indexOf(s||void 0))||(k=a.length);(pe=a[k-1])&&pe.nodeType==8;)k--;for(;k<a.length;k++)if(pe=a[k]){if(a[k]=null,de){if(pe==fe)break}else{if(pe.nodeType!=8)break;pe.data.startsWith(`$s`)&&(fe=ae(de=pe))}}}if(!de){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;de=s}(u=ae(de=t.__c.__z||(t.__c.__z=de)))?(t.__e=de,s=u):t.__e=s,s&&=s.nextSibling}else a&&a.some(v)}else t.__e=n.__e;t.__k||=n.__k||[],t.__k.some(function(e){e&&(e.__=t)}),e&&e.then||oe(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),M.__e(e,t,n)}}else s=t.__e=function(e,t,n,r,i,a,o,s,c,l){var u,d,p,h,_,y,b,x,S=n.props||f,C=t.props,w=t.type;if(w==`svg`?i=`http://www.w3.org/2000/svg`:w==`math`?i=`http://www.w3.org/1998/Math/MathML`:i||=`http://www.w3.org/1999/xhtml`,a){for(u=0;u<a.length;u++)if((_=a[u])&&(w?_.localName==w:_.nodeType==3)){e=_,a[u]=null;break}}if(!e){if(x=l.ownerDocument||document,!w)return x.createTextNode(C);e=x.createElementNS(i,w,C.is?C:l),s&&=(M.__m&&M.__m(t,a),!1),a=null}if(w){if(l=w==`template`&&e.content||e,a=w==`textarea`&&C.defaultValue!=null?null:a&&g.call(l.childNodes),!s&&a)for(S={},u=0;u<e.attributes.length;u++)S[(_=e.attributes[u]).name]=_.value;for(u in S)_=S[u],u==`dangerouslySetInnerHTML`?p=_:u==`children`||u in C||u==`value`&&`defaultValue`in C||u==`checked`&&`defaultChecked`in C||re(e,u,null,_,i);for(u in C)_=C[u],u==`children`?h=_:u==`dangerouslySetInnerHTML`?d=_:u==`value`?y=_:u==`checked`?b=_:s&&typeof _!=`function`||S[u]===_||re(e,u,_,S[u],i);d?(s||p&&(d.__html==p.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(p&&(e.textContent=``),(w==`foreignObject`||i==`http://www.w3.org/1998/Math/MathML`&&m.test(w))&&(i=`http://www.w3.org/1999/xhtml`),te(l,h,t,n,r,i,a,o,a?a[0]:n.__k&&ee(n,0),s,c),a&&a.some(v)),s&&w!=`textarea`||(u=`value`,w==`progress`&&y==null?e.removeAttribute(u):y==null||y===e[u]&&(w!=`progress`||y)||re(e,u,y,S[u],i),u=`checked`,b!=null&&b!=e[u]&&re(e,u,b,S[u],i))}else S===C||s&&e.data==C||(e.data=C);return e}(n.__e,t,n,r,i,a,o,c,l,e);return(u=M.diffed)&&u(t),s}function ae(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function oe(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(oe))}function D(e,t,n){for(var r=0;r<n.length;)se(n[r++],n[r++],n[r++]);M.__c&&M.__c(t,e),e.some(function(t){try{e=t.__h,t.__h=[],e.some(function(e){e.call(t)})}catch(e){M.__e(e,t.__v)}})}function se(e,t,n,r){try{typeof e==`function`?t?t.__x=e(t)||1:(r&&=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==`function`?t():e(null)):e.current=t}catch(e){M.__e(e,n)}}function ce(e,t,n){var r,i,a,o;if(M.unmount&&M.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||se(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(e){M.__e(e,t)}r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&ce(r[o],t,typeof e.type!=`function`||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=ae(r,a=[]))&&(r==e.__e&&a.some(v),v(i),v(r)),v(e.__e)),e.__e=e.__c=e.__=null}function le(e,t,n){return this.constructor(e,n)}M={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},mt=0,ir=function(e){return e!=null&&e.constructor===d},x.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),S(this)))},x.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),S(this))},x.prototype.render=b,or=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={};var ue,O,de,fe=Object.is,k=0,pe=[],A=[],j=M,me=j.__r,he=j.diffed,ge=j.__c,_e=j.unmount;function et(e){var t=ue++;j.__h&&j.__h(O,t,k||e),k=0;var n=O.__H||(O.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function tt(e){return k=1,function(e,t,n){var r,i=et(2);return i.t=e,i.__c||(i.__=[pt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);fe(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=O,O.__f||(O.__f=!0,O.shouldComponentUpdate=(r=O.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,fe(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}(pt,e)}function nt(e,t){var n=et(3);!j.__s&&ft(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,O.__H.__h.push(n))}function e(e,t){var n=et(4);!j.__s&&ft(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,O.__h.push(n))}function rt(e){return k=5,it(function(){return{current:e}},[])}function it(e,t){var n=et(7);return ft(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function at(e){for(var t,n=[],r=function(){try{ut(t)}catch(r){e?j.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=A.shift();)r();A=n}function ot(){var e;do for(at(1);e=pe.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ut),t.__h.some(dt),t.__h=[]}catch(n){t.__h=[],j.__e(n,e.__v)}}while(A.length)}j.__k=at,j.__r=function(e){me&&me(e);var t=e.__c,n=t.__H;n&&(O==t?t.__h=[]:(n.__h.some(ut),n.__h.some(dt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),O=t,ue=0},j.diffed=function(e){he&&he(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&lt(pe.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),O=null},j.__c=function(e,t){t.some(function(e){try{e.__h.some(ut),e.__h=e.__h.filter(function(e){return!e.__||dt(e)})}catch(t){e.__h=[function(){throw t}]}}),ge&&ge(e,t)},j.unmount=function(e){_e&&_e(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,lt(A.push(r))}else ut(r)}catch(e){t=e}}),r.__H=void 0,t&&j.__e(t,r.__v))};var st=typeof requestAnimationFrame==`function`;function ct(e){var t=function(){clearTimeout(n),st&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=st&&requestAnimationFrame(t)}function lt(e){e!=1&&de==j.requestAnimationFrame||((de=j.requestAnimationFrame)||ct)(ot)}function ut(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function dt(e){e.__c=e.__()}function ft(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!fe(t,e[n])})}function pt(e,t){return typeof t==`function`?t(e):t}var t=Symbol.for(`preact-signals`);function ht(){if(nn>1)nn--;else{var e,t=!1;for((function(){var e=sn;for(sn=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();tn!==void 0;){var n=tn;for(tn=void 0,rn++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&un(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(rn=0,nn--,t)throw e}}function gt(e){if(nn>0)return e();on=++an,nn++;try{return e()}finally{ht()}}var _t,N=void 0;function en(e){var t=N,n=_t;_t=N=void 0;try{return e()}finally{N=t,_t=n}}var tn=void 0,nn=0,rn=0,an=0,on=0,sn=void 0,cn=0;function ln(e){if(N!==void 0){var t=e.n;if(t===void 0||t.t!==N)return t={i:0,S:e,p:N.s,n:void 0,t:N,e:void 0,x:void 0,r:t},N.s!==void 0&&(N.s.n=t),N.s=t,e.n=t,32&N.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=N.s,t.n=void 0,N.s.n=t,N.s=t),t}}function P(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}function F(e,t){return new P(e,t)}function un(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function dn(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function fn(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function pn(e,t){P.call(this,void 0,t),this.x=e,this.s=void 0,this.g=cn-1,this.f=4}function I(e,t){return new pn(e,t)}function mn(e){var t=e.j;if(e.j=void 0,typeof t==`function`){nn++;var n=N;N=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,hn(e),t}finally{N=n,ht()}}}function hn(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,mn(e)}function gn(e){if(N!==this)throw Error(`Out-of-order effect`);fn(this),N=e,this.f&=-2;try{8&this.f&&hn(this)}finally{ht()}}function _n(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,_t&&_t.push(this)}P.prototype.brand=t,P.prototype.h=function(){return!0},P.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?en(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},P.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&en(function(){var e;(e=t.Z)==null||e.call(t)}))}},P.prototype.subscribe=function(e){var t=this;return L(function(){var n=t.value;en(function(){return e(n)})},{name:`sub`})},P.prototype.valueOf=function(){return this.value},P.prototype.toString=function(){return this.value+``},P.prototype.toJSON=function(){return this.value},P.prototype.peek=function(){var e=this;return en(function(){return e.value})},Object.defineProperty(P.prototype,"value",{get:function(){var e=ln(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(rn>100)throw Error(`Cycle detected`);{let e=this;nn!==0&&rn===0&&e.l!==on&&(e.l=on,sn={S:e,v:e.v,i:e.i,o:sn})}this.v=e,this.i++,cn++,nn++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{ht()}}}}),pn.prototype=new P,pn.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===cn))return!0;if(this.g=cn,this.f|=1,this.i>0&&!un(this))return this.f&=-2,!0;var e=N;try{dn(this),N=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return N=e,fn(this),this.f&=-2,!0},pn.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}P.prototype.S.call(this,e)},pn.prototype.U=function(e){if(this.t!==void 0&&(P.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},pn.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(pn.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=ln(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}}),_n.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},_n.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,mn(this),dn(this),nn++;var e=N;return N=this,gn.bind(this,e)},_n.prototype.N=function(){2&this.f||(this.f|=2,this.u=tn,tn=this)},_n.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||hn(this)},_n.prototype.dispose=function(){this.d()};function L(e,t){var n=new _n(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var er,tr,nr=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,rr=[];function n(e,t){M[e]=t.bind(null,M[e]||function(){})}function ar(e){if(tr){var t=tr;tr=void 0,t()}tr=e&&e.S()}function r(e){var t=this,n=e.data,r=cr(n);r.name=`ReactiveDom`,r.value=n;var i=it(function(){for(var e=t,n=t.__v;n=n.__;)if(n.__c){n.__c.__$f|=4;break}var i=I(function(){var e=r.value.value;return e===0?0:!0===e?``:e||``}),a=I(function(){return!Array.isArray(i.value)&&!ir(i.value)}),o=L(function(){if(this.N=dr,a.value){var t=i.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),s=t.__$u.d;return t.__$u.d=function(){o(),s.call(this)},[a,i]},[]),a=i[0],o=i[1];return a.value?o.peek():o.value}function sr(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=F(n);return{o:function(e,t){a.value=e,r=t},d:L(function(){this.N=dr;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}L(function(){er=this.N})(),r.displayName=`ReactiveTextNode`,Object.defineProperties(P.prototype,{constructor:{configurable:!0,value:function(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?g.call(arguments,2):n),y(e,o,r,i,null)}(b,null).constructor},type:{configurable:!0,value:r},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),n(`__b`,function(e,t){if(ar(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof P&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),n(`__r`,function(e,t){if(e(t),t.type!==b){ar();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return L(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;nr&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),ar(n)}}),n(`__e`,function(e,t,n,r){ar(),e(t,n,r)}),n(`diffed`,function(e,t){ar();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=sr(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)}),n(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),n(`__k`,function(e){return en(e)}),n(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),x.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function cr(e,t){return it(function(){return F(e,t)},[])}var lr=function(e){queueMicrotask(function(){queueMicrotask(e)})};function ur(){gt(function(){for(var e;e=rr.shift();)er.call(e)})}function dr(){rr.push(this)===1&&(M.requestAnimationFrame||lr)(ur)}var fr=`/assets/whybot_bg-CrvX4Kjq.wasm`,pr=class{__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,gr.unregister(this),e}free(){let e=this.__destroy_into_raw();V.__wbg_pagecheck_free(e,0)}addFile(e,t){ti(t,hr);let n=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),r=B,i=V.pagecheck_addFile(this.__wbg_ptr,n,r,t.__wbg_ptr);if(i[1])throw oi(i[0])}constructor(e,t,n){let r,i,a,o,s,c;try{r=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),i=B,a=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=z(n,V.__wbindgen_malloc,V.__wbindgen_realloc),c=B}catch(e){throw s&&V.__wbindgen_free(s,+c,1),a&&V.__wbindgen_free(a,+o,1),r&&V.__wbindgen_free(r,+i,1),e}let l=V.pagecheck_new(r,i,a,o,s,c);return this.__wbg_ptr=l,gr.register(this,this.__wbg_ptr,this),this}originsNeeded(e){let t,n;try{let a=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=V.pagecheck_originsNeeded(this.__wbg_ptr,a,o);var r=s[0],i=s[1];if(s[3])throw i=r=0,oi(s[2]);return t=r,n=i,R(r,i)}finally{V.__wbindgen_free(t,n,1)}}report(e){let t,n;try{let a=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=V.pagecheck_report(this.__wbg_ptr,a,o);var r=s[0],i=s[1];if(s[3])throw i=r=0,oi(s[2]);return t=r,n=i,R(r,i)}finally{V.__wbindgen_free(t,n,1)}}};Symbol.dispose&&(pr.prototype[Symbol.dispose]=pr.prototype.free);var mr=class{__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,_r.unregister(this),e}free(){let e=this.__destroy_into_raw();V.__wbg_reader_free(e,0)}allowsEach(e){let t=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),n=B,r=V.reader_allowsEach(this.__wbg_ptr,t,n);var i=ni(r[0],r[1]).slice();return V.__wbindgen_free(r[0],+r[1],1),i}groups(e){let t,n;try{let r=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),i=B,a=V.reader_groups(this.__wbg_ptr,r,i);return t=a[0],n=a[1],R(a[0],a[1])}finally{V.__wbindgen_free(t,n,1)}}constructor(e,t,n){ti(e,hr);let r,i,a,o;try{r=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),i=B,a=z(n,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B}catch(e){throw a&&V.__wbindgen_free(a,+o,1),r&&V.__wbindgen_free(r,+i,1),e}let s=V.reader_new(e.__wbg_ptr,r,i,a,o);return this.__wbg_ptr=s,_r.register(this,this.__wbg_ptr,this),this}story(e,t){let n,r;try{let o,s,c,l;try{o=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),s=B,c=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),l=B}catch(e){throw c&&V.__wbindgen_free(c,+l,1),o&&V.__wbindgen_free(o,+s,1),e}let u=V.reader_story(this.__wbg_ptr,o,s,c,l);var i=u[0],a=u[1];if(u[3])throw a=i=0,oi(u[2]);return n=i,r=a,R(i,a)}finally{V.__wbindgen_free(n,r,1)}}};Symbol.dispose&&(mr.prototype[Symbol.dispose]=mr.prototype.free);var hr=class e{static __wrap(t){let n=Object.create(e.prototype);return n.__wbg_ptr=t,ei.register(n,n.__wbg_ptr,n),n}__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,ei.unregister(this),e}free(){let e=this.__destroy_into_raw();V.__wbg_robotsfile_free(e,0)}static answered(t,n,r){let i=+n,a,o,s,c;try{a=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=ai(r,V.__wbindgen_malloc),c=B}catch(e){throw s&&V.__wbindgen_free(s,+c,1),a&&V.__wbindgen_free(a,+o,1),e}let l=V.robotsfile_answered(a,o,i,s,c);return e.__wrap(l)}changes(t,n){let r,i;try{ti(t,e);let a=z(n,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=V.robotsfile_changes(this.__wbg_ptr,t.__wbg_ptr,a,o);return r=s[0],i=s[1],R(s[0],s[1])}finally{V.__wbindgen_free(r,i,1)}}crawlers(e,t){let n,r;try{let i,a,o,s;try{i=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),a=B,o=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),s=B}catch(e){throw o&&V.__wbindgen_free(o,+s,1),i&&V.__wbindgen_free(i,+a,1),e}let c=V.robotsfile_crawlers(this.__wbg_ptr,i,a,o,s);return n=c[0],r=c[1],R(c[0],c[1])}finally{V.__wbindgen_free(n,r,1)}}edited(e){let t=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),n=B,r=V.robotsfile_edited(this.__wbg_ptr,t,n);if(r[3])throw oi(r[2]);var i=ni(r[0],r[1]).slice();return V.__wbindgen_free(r[0],+r[1],1),i}static fetched(t,n){let r,i,a,o;try{r=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),i=B,a=ai(n,V.__wbindgen_malloc),o=B}catch(e){throw a&&V.__wbindgen_free(a,+o,1),r&&V.__wbindgen_free(r,+i,1),e}let s=V.robotsfile_fetched(r,i,a,o);if(s[2])throw oi(s[1]);return e.__wrap(s[0])}fixEffect(e,t){let n,r;try{let i=+e,a=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=V.robotsfile_fixEffect(this.__wbg_ptr,i,a,o);return n=s[0],r=s[1],R(s[0],s[1])}finally{V.__wbindgen_free(n,r,1)}}fixed(e){let t=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),n=B,r=V.robotsfile_fixed(this.__wbg_ptr,t,n);if(r[3])throw oi(r[2]);var i=ni(r[0],r[1]).slice();return V.__wbindgen_free(r[0],+r[1],1),i}generate(e,t,n){let r,i;try{let s=+t,c,l,u,d;try{c=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),l=B,u=z(n,V.__wbindgen_malloc,V.__wbindgen_realloc),d=B}catch(e){throw u&&V.__wbindgen_free(u,+d,1),c&&V.__wbindgen_free(c,+l,1),e}let f=V.robotsfile_generate(this.__wbg_ptr,c,l,s,u,d);var a=f[0],o=f[1];if(f[3])throw o=a=0,oi(f[2]);return r=a,i=o,R(a,o)}finally{V.__wbindgen_free(r,i,1)}}static given(t,n){let r,i,a,o;try{r=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),i=B,a=ai(n,V.__wbindgen_malloc),o=B}catch(e){throw a&&V.__wbindgen_free(a,+o,1),r&&V.__wbindgen_free(r,+i,1),e}let s=V.robotsfile_given(r,i,a,o);return e.__wrap(s)}issues(e){let t,n;try{let r=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),i=B,a=V.robotsfile_issues(this.__wbg_ptr,r,i);return t=a[0],n=a[1],R(a[0],a[1])}finally{V.__wbindgen_free(t,n,1)}}overview(e,t){let n,r;try{let i=+e,a=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=V.robotsfile_overview(this.__wbg_ptr,i,a,o);return n=s[0],r=s[1],R(s[0],s[1])}finally{V.__wbindgen_free(n,r,1)}}sitemaps(){let e,t;try{let n=V.robotsfile_sitemaps(this.__wbg_ptr);return e=n[0],t=n[1],R(n[0],n[1])}finally{V.__wbindgen_free(e,t,1)}}text(){let e,t;try{let n=V.robotsfile_text(this.__wbg_ptr);return e=n[0],t=n[1],R(n[0],n[1])}finally{V.__wbindgen_free(e,t,1)}}tokens(e,t){let n,r;try{let i=V.robotsfile_tokens(this.__wbg_ptr,e,t);return n=i[0],r=i[1],R(i[0],i[1])}finally{V.__wbindgen_free(n,r,1)}}verdicts(e,t){let n,r;try{let o,s,c,l;try{o=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),s=B,c=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),l=B}catch(e){throw c&&V.__wbindgen_free(c,+l,1),o&&V.__wbindgen_free(o,+s,1),e}let u=V.robotsfile_verdicts(this.__wbg_ptr,o,s,c,l);var i=u[0],a=u[1];if(u[3])throw a=i=0,oi(u[2]);return n=i,r=a,R(i,a)}finally{V.__wbindgen_free(n,r,1)}}};Symbol.dispose&&(hr.prototype[Symbol.dispose]=hr.prototype.free);var gr=typeof FinalizationRegistry>`u`?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(e=>V.__wbg_pagecheck_free(e,1)),_r=typeof FinalizationRegistry>`u`?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(e=>V.__wbg_reader_free(e,1)),ei=typeof FinalizationRegistry>`u`?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(e=>V.__wbg_robotsfile_free(e,1));function ti(e,t){if(!(e instanceof t))throw Error(`expected instance of ${t.name}`)}function ni(e,t){return e>>>=0,ii().subarray(+e,+e+t)}function R(e,t){var n;if(e>>>=0,t<=12){let n=ii(),r=e+t,i=``,a=e;for(;a+4<=r;a+=4){let e=n[a],t=n[a+1],r=n[a+2],o=n[a+3];if((e|t|r|o)>127)break;i+=String.fromCharCode(e,t,r,o)}for(;a<r&&!(n[a]>127);a++)i+=String.fromCharCode(n[a]);if(a===r)return i}return n=ii().subarray(e,e+t),(li+=n.length)>=ci&&((si=new TextDecoder(`utf-8`,{ignoreBOM:!0})).decode(),li=n.length),si.decode(n)}var ri=null;function ii(){return(ri===null||ri.byteLength===0)&&(ri=new Uint8Array(V.memory.buffer)),ri}function ai(e,t){let n=t(+e.length,1)>>>0;return ii().set(e,+n),B=e.length,n}function z(e,t,n){if(n===void 0){let n=ui.encode(e),r=t(n.length,1)>>>0;return ii().subarray(r,r+n.length).set(n),B=n.length,r}let r=e.length,i=t(r,1)>>>0,a=ii(),o=0;for(;o<r;o++){let t=e.charCodeAt(o);if(t>127)break;a[i+o]=t}if(o!==r){o!==0&&(e=e.slice(o)),i=n(i,r,r=o+e.length*3,1)>>>0;let t=ii().subarray(i+o,i+r),a=ui.encodeInto(e,t);o+=a.written,i=n(i,r,o,1)>>>0}return B=o,i}function oi(e){let t=V.__wbindgen_externrefs.get(e);return V.__externref_table_dealloc(e),t}var si=new TextDecoder(`utf-8`,{ignoreBOM:!0});si.decode();var ci=0x7ff00000,li=0,ui=new TextEncoder;`encodeInto`in ui||(ui.encodeInto=function(e,t){let n=ui.encode(e);return t.set(n),{read:e.length,written:n.length}});var B=0,V;async function di(e,t){if(typeof Response==`function`&&e instanceof Response){if(!e.ok)throw Error(`failed to fetch Wasm: ${e.status} ${e.statusText} fetching '${e.url}'`);if(typeof WebAssembly.instantiateStreaming==`function`)try{return await WebAssembly.instantiateStreaming(e,t)}catch(t){if(n(e.type)&&e.headers.get(`Content-Type`)!==`application/wasm`)console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n",t);else throw t}let r=await e.arrayBuffer();return await WebAssembly.instantiate(r,t)}{let n=await WebAssembly.instantiate(e,t);return n instanceof WebAssembly.Instance?{instance:n,module:e}:n}function n(e){switch(e){case`basic`:case`cors`:case`default`:return!0}return!1}}var fi;async function pi(e){return V===void 0?(fi===void 0&&(fi=mi(e)).catch(()=>{fi=void 0}),fi):V}async function mi(e){e!==void 0&&(Object.getPrototypeOf(e)===Object.prototype?{module_or_path:e}=e:console.warn(`using deprecated parameters for the initialization function; pass a single object instead`));let t={__proto__:null,"./whybot_bg.js":{__proto__:null,__wbg_Error_02b8ce375795f720:function(e,t){return Error(R(e,t))},__wbg___wbindgen_throw_5fdf39e2e70b75b3:function(e,t){throw Error(R(e,t))},__wbindgen_init_externref_table:function(){let e=V.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}};(typeof e==`string`||typeof Request==`function`&&e instanceof Request||typeof URL==`function`&&e instanceof URL)&&(e=fetch(e));let{instance:n,module:r}=await di(await e,t);return function(e,t){return V=e.exports,ri=null,V.__wbindgen_start(),V}(n,r)}async function hi(e){await pi({module_or_path:e})}function gi(e,t){let n=JSON.parse(function(e,t){let n,r;try{let i,a,o,s;try{i=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),a=B,o=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),s=B}catch(e){throw o&&V.__wbindgen_free(o,+s,1),i&&V.__wbindgen_free(i,+a,1),e}let c=V.address(i,a,o,s);return n=c[0],r=c[1],R(c[0],c[1])}finally{V.__wbindgen_free(n,r,1)}}(e,t));return n.kind===`site`?URL.canParse(n.site)?{...n,site:new URL(n.site).origin}:{kind:`invalid`,message:function(e,t){let n,r;try{let i,a,o,s;try{i=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),a=B,o=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),s=B}catch(e){throw o&&V.__wbindgen_free(o,+s,1),i&&V.__wbindgen_free(i,+a,1),e}let c=V.badHost(i,a,o,s);return n=c[0],r=c[1],R(c[0],c[1])}finally{V.__wbindgen_free(n,r,1)}}(e,t)}:n}function _i(e,t,n){return function(e,t,n){let r,i;try{let a,o,s,c,l,u;try{a=z(e,V.__wbindgen_malloc,V.__wbindgen_realloc),o=B,s=z(t,V.__wbindgen_malloc,V.__wbindgen_realloc),c=B,l=z(n,V.__wbindgen_malloc,V.__wbindgen_realloc),u=B}catch(e){throw l&&V.__wbindgen_free(l,+u,1),s&&V.__wbindgen_free(s,+c,1),a&&V.__wbindgen_free(a,+o,1),e}let d=V.term(a,o,s,c,l,u);return r=d[0],i=d[1],R(d[0],d[1])}finally{V.__wbindgen_free(r,i,1)}}(e,t,n)}function ea(e,t){return e.edited(JSON.stringify(t))}function ta(e,t,n){return JSON.parse(e.tokens(t,n))}function na(e){return JSON.parse(e.sitemaps())}function ra(e){let t=new pr(`*`,`auto`,`en`),n=JSON.parse(t.originsNeeded(JSON.stringify(e)));return t.free(),n}var ia=F(`loading`),aa;function oa(){return aa??=sa()}async function sa(){try{let e=await WebAssembly.compileStreaming(fetch(fr));return await hi(e),ia.value=`ready`,e}catch(e){throw ia.value=`failed`,e}}var ca=class{constructor(e){this.value=e}valueOf(){return this.value}},H=class extends ca{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},la=class extends ca{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},ua=class e extends ca{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof ca)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof ca&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},da=100,fa=`⁨`,pa=`⁩`;function ma(e,t,n){return n===t||n instanceof la&&t instanceof la&&n.value===t.value||t instanceof la&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function ha(e,t,n){return t[n]?oo(e,t[n].value):(e.reportError(RangeError(`No default`)),new H)}function ga(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=_a(e,i.value):n.push(_a(e,i));return{positional:n,named:r}}function _a(e,t){switch(t.type){case`str`:return t.value;case`num`:return new la(t.value,{minimumFractionDigits:t.precision});case`var`:return eo(e,t);case`mesg`:return to(e,t);case`term`:return no(e,t);case`func`:return ro(e,t);case`select`:return io(e,t);default:return new H}}function eo(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new H(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new H(`$${t}`);if(n instanceof ca)return n;switch(typeof n){case`string`:return n;case`number`:return new la(n);case`object`:if(ua.supportsValue(n))return new ua(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new H(`$${t}`)}}function to(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new H(t);if(n){let i=r.attributes[n];return i?oo(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new H(`${t}.${n}`))}return r.value?oo(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new H(t))}function no(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new H(i);if(n){let t=a.attributes[n];if(t){e.params=ga(e,r).named;let n=oo(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new H(`${i}.${n}`)}e.params=ga(e,r).named;let o=oo(e,a.value);return e.params=null,o}function ro(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new H(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new H(`${t}()`);try{let t=ga(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new H(`${t}()`)}}function io(e,{selector:t,variants:n,star:r}){let i=_a(e,t);if(i instanceof H)return ha(e,n,r);for(let t of n)if(ma(e,i,_a(e,t.key)))return oo(e,t.value);return ha(e,n,r)}function ao(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new H;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>da)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${da}`);r&&n.push(fa),n.push(_a(e,i).toString(e)),r&&n.push(pa)}return e.dirty.delete(t),n.join(``)}function oo(e,t){return typeof t==`string`?e.bundle._transform(t):ao(e,t)}var so=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function co(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var lo=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function uo(e,t){let n=e[0];if(n instanceof H)return new H(`NUMBER(${n.valueOf()})`);if(n instanceof la)return new la(n.valueOf(),{...n.opts,...co(t,lo)});if(n instanceof ua)return new la(n.toNumber(),{...co(t,lo)});throw TypeError(`Invalid argument to NUMBER`)}var fo=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function po(e,t){let n=e[0];if(n instanceof H)return new H(`DATETIME(${n.valueOf()})`);if(n instanceof ua||n instanceof la)return new ua(n,co(t,fo));throw TypeError(`Invalid argument to DATETIME`)}var mo=new Map,ho=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){var i,a;this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:uo,DATETIME:po,...t},this._useIsolating=n,this._transform=r,this._intls=(i=Array.isArray(e)?e.join(` `):e,(a=mo.get(i))===void 0&&(a=new Map,mo.set(i,a)),a)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new so(this,n,t);try{return ao(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new H().toString(r);throw e}}},go=/^(-?[a-zA-Z][\w-]*) *= */gm,_o=/\.([a-zA-Z][\w-]*) *= */y,es=/\*?\[/y,ts=/(-?[0-9]+(?:\.([0-9]+))?)/y,ns=/([a-zA-Z][\w-]*)/y,rs=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,is=/^[A-Z][A-Z0-9_-]*$/,as=/([^{}\n\r]+)/y,os=/([^\\"\n\r]*)/y,ss=/\\([\\"])/y,cs=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,ls=/^\n+/,us=/ +$/,ds=/ *\r?\n/g,fs=/( *)$/,ps=/{\s*/y,ms=/\s*}/y,hs=/\[\s*/y,gs=/\s*] */y,_s=/\s*\(\s*/y,ec=/\s*->\s*/y,tc=/\s*:\s*/y,nc=/\s*,?\s*/y,rc=/\s+/y,ic=class{constructor(e){this.body=[],go.lastIndex=0;let t=0;for(;;){let n=go.exec(e);if(n===null)break;t=go.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=c(),r=function(){let e=Object.create(null);for(;n(_o);){let t=o(_o),n=c();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}();if(t===null&&Object.keys(r).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:r}}function c(){let r;if(n(as)&&(r=o(as)),e[t]===`{`||e[t]===`}`)return l(r?[r]:[],1/0);let i=_();return i?r?l([r,i],i.length):(i.value=v(i.value,ls),l([i],i.length)):r?v(r,us):null}function l(r=[],i){for(;;){if(n(as)){r.push(o(as));continue}if(e[t]===`{`){r.push(u());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=_();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=v(s,us));let c=[];for(let e of r)e instanceof ac&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function u(){i(ps,SyntaxError);let e=d();if(i(ms))return e;if(i(ec)){let t=function(){let e=[],t=0,i;for(;n(es);){r(`*`)&&(i=t);let n=p(),a=c();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}();return i(ms,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function d(){if(e[t]===`{`)return u();if(n(rs)){let[,n,r,o=null]=a(rs);if(n===`$`)return{type:`var`,name:r};if(i(_s)){let a=function(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(f()),i(nc)}}();if(n===`-`)return{type:`term`,name:r,attr:o,args:a};if(is.test(r))return{type:`func`,name:r,args:a};throw SyntaxError(`Function names must be all upper-case`)}return n===`-`?{type:`term`,name:r,attr:o,args:[]}:{type:`mesg`,name:r,attr:o}}return m()}function f(){let e=d();return e.type===`mesg`&&i(tc)?{type:`narg`,name:e.name,value:m()}:e}function p(){i(hs,SyntaxError);let e;return e=n(ts)?h():{type:`str`,value:o(ns)},i(gs,SyntaxError),e}function m(){if(n(ts))return h();if(e[t]===`"`)return function(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(os),e[t]===`\\`)n+=g();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}();throw SyntaxError(`Invalid expression`)}function h(){let[,e,t=``]=a(ts),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function g(){if(n(ss))return o(ss);if(n(cs)){let[,e,t]=a(cs),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function _(){let n=t;switch(i(rc),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return y(e.slice(n,t))}return e[t-1]===` `&&y(e.slice(n,t))}function v(e,t){return e.replace(t,``)}function y(e){return new ac(e.replace(ds,`
`),fs.exec(e)[1].length)}}},ac=class{constructor(e,t){this.value=e,this.length=t}},oc=[`en`,`tr`],sc=[`system`,`light`,`dark`],U=F([lc(`lang`),...navigator.languages.map(e=>e.split(`-`)[0])].map(e=>oc.find(t=>t===e)).find(Boolean)??`en`),cc=F(sc.find(e=>e===lc(`theme`))??`system`);function lc(e){try{return localStorage.getItem(`whybot-${e}`)}catch{return null}}function uc(e,t){try{localStorage.setItem(`whybot-${e}`,t)}catch{}}var dc=Object.assign({"./locales/en/changes.ftl":`changes-empty-title = No draft yet
changes-empty-text = Edit the file or apply a fix. This view then shows each verdict that changes, for every crawler, with an example URL.
changes-edit = Edit the file
changes-proved = This holds for every possible URL, not only for a sample.
changes-before = Before
changes-after = In the draft
changes-verbatim = This example holds only if the URL is sent exactly as written.
changes-other-lines = Other lines that change
`,"./locales/en/crawlers.ftl":`coverage-all = Whole site
coverage-part = Part of the site
coverage-none = None of the site
coverage-unknown = Unknown
signals-title = Content signals
grid-title = AI crawlers, by operator and job
list-title = All { $count } crawlers
list-empty = No known crawler fits. Loosen the filters, or type any token in the Crawler field above.
column-operator = Operator
column-crawler = Crawler
column-group = Group read
column-url = This URL
column-site = May fetch
filter-search = Search by token or operator
filter-purpose = Purpose
filter-verdict = Verdict for this URL
filter-any-purpose = Any purpose
filter-any-verdict = Any verdict
test-crawler = Test with this crawler
operator-page = The operator's page
`,"./locales/en/generator.ftl":`generator-start = Where to start
start-new = A new file
start-new-about = Holds only what you choose here.
start-add = The open file
start-add-about = Keeps its rules, and adds your choices.
generator-preset = Kind of site
preset-open = Any site
preset-open-about = Closes no path of its own accord.
preset-wordpress = WordPress
preset-wordpress-about = Closes the admin pages.
preset-shop = Shop
preset-shop-about = Closes cart, checkout, accounts and site search.
preset-staging = Staging
preset-staging-about = Closes everything, also to search engines.
generator-refuse = Crawlers to refuse
generator-block = Also refuse these tokens
generator-except = But let these in
generator-paths = Paths and sitemaps
generator-disallow = Paths to close, one a line
generator-allow = Exceptions to keep open
generator-sitemaps = Sitemaps, as full URLs
generator-signals-about = They state how your pages may be used, and block nothing.
generator-content-usage = Write them as Content-Usage too
signal-search = Use in search results
signal-ai_input = Use in AI answers
signal-ai_train = Use for AI training
signal-unsaid = Say nothing
signal-yes = Yes
signal-no = No
generator-result = Your robots.txt
generator-open = Open in the tester
generator-refused = No file yet
`,"./locales/en/issues.ftl":`severity-error = Error
severity-warning = Warning
severity-note = Note
issues-error = { $count ->
        [one] error
       *[other] errors
    }
issues-warning = { $count ->
        [one] warning
       *[other] warnings
    }
issues-note = { $count ->
        [one] note
       *[other] notes
    }
issues-error-about = The file does not do what it says, or shuts out search.
issues-warning-about = It probably does not do what was meant.
issues-note-about = Nothing is broken, but it is worth knowing.
issues-more = Read more
issues-size = Size
issues-none-title = Nothing to mend
issues-none-text = whybot found no mistake in this file. To see who gets in, open the Crawlers view.
issues-no-file-title = There is no file to check
issues-no-file-text = Check the address, or paste the file to test it here.
fix-safe = Safe: it guesses nothing.
fix-suggestion = A suggestion: check that it is what you meant.
fix-applied = The fix is in your draft. Download it when you are done.
`,"./locales/en/many.ftl":`view-many = Many URLs
errand-stop = Stop
errand-failed = This says nothing about the site. Try again.
verdict-unjudged = Not judged

many-title = Test a list of URLs
many-text = URLs or paths, one a line
many-placeholder = Paste URLs or paths, one a line:
many-pasted = Pasted list
many-open = Open an export
many-sitemaps = Load the site's sitemaps
many-clear = Clear
many-hint-files = Or drop a file here: CSV, XLSX, a Search Console ZIP, or a sitemap, gzipped or not. It is read in your
    browser, and sent nowhere.
many-hint-sitemaps = The server fetches the sitemaps that this robots.txt names, or else /sitemap.xml.
many-hint-no-sitemaps = To load a site's sitemaps, first enter its domain above.
many-too-large = { $name } is over the limit of 256 MiB. Split it, or use the command line.
many-unreadable = { $name } could not be read. Choose it again.

many-which-column = Several columns hold URLs. Which one should be tested?
many-maybe-table = Each line was taken as one URL, but this may be a table with no header. If so, give the number of the
    column with the URLs.
many-column = Column number
many-take-column = Use this column
many-partial = Some of the list was left out, so the totals do not cover all of it.
many-full = The page holds only the first { $count } URLs of this list. The command line tests all of them.

many-index = This is a sitemap index, which names { $count ->
        [one] 1 sitemap
       *[other] { $count } sitemaps
    } and no pages.
many-index-load = Have the server fetch them
many-walking = Reading sitemap { $number } of { $count }…
many-sitemaps-read = { $count ->
        [one] 1 sitemap
       *[other] { $count } sitemaps
    }
many-sitemaps-left = { $count ->
        [one] 1 sitemap has
       *[other] { $count } sitemaps have
    } not been read.
many-go-on = Read the rest
many-sitemap-limit = The page reads at most { $limit } sitemaps, and this site has more. The command line reads further.
many-truncated = The server passed on only its first { $count } entries. To test all of them, download it and drop it here.
many-none-guessed = robots.txt names no sitemap, and no URL was found at { $url }. Paste a list, or drop an export.
many-none-listed = No URL was found in the sitemaps. Paste a list, or drop an export.

many-totals = { $count ->
        [one] 1 URL
       *[other] { $count } URLs
    } for { $agent }
many-by-rule = By deciding rule
many-only-these = Show only these URLs
many-supplied = The open file judges every URL here, whatever its site.
many-missing = { $count ->
        [one] Some URLs are on another origin, which has
       *[other] Some URLs are on { $count } other origins, each of which has
    } its own robots.txt: { $origins }. They are not judged until it is fetched. The server is told no paths.
many-fetch = { $count ->
        [one] Fetch its robots.txt
       *[other] Fetch { $count } robots.txt files
    }
many-fetching = Fetching robots.txt files: { $count } to go…
many-unanswered = Files that could not be read

many-rows = URLs
many-search = Search the URLs
many-status = Verdict
many-any-status = Any verdict
many-kept = { $kept } of { $count }
many-clear-filters = Clear filters
many-download = Download CSV
many-none-fit = No URL fits these filters.
`,"./locales/en/page-check.ftl":`view-page = Page check
page-check-title = Check a page against robots.txt
page-look-noindex = A hidden noindex
page-look-noindex-text = A crawler never reads the noindex of a page that it may not fetch, so the page can stay in search.
page-look-resources = Blocked resources
page-look-resources-text = Style sheets, scripts and images that the crawler may not fetch, each by its own origin's file.
page-send = Send to the server and check
page-send-text = The server fetches this one page, even if it is blocked, and the robots.txt of each origin that it uses.
page-needs-url = To check a page, enter its full URL in the field above. It must be on a real site.
page-checking = Fetching the page, and the robots.txt files that it needs…
page-noindex-hidden = Hidden noindex
page-blocked-resource = { $count ->
        [one] 1 blocked resource
       *[other] { $count } blocked resources
    }
page-untold = Could not be told
page-facts = What this rests on
page-redirected = { $from } redirects to { $to }, which is the page that was checked.
page-tags = The page says: { $tags }
page-own-file = The open file judges the URLs of { $origin }, and the result follows your edits.
page-other-files = Judged by their own robots.txt: { $origins }
page-no-scripts = No script was run, so a tag or a resource that a script adds is not seen.
guide-noindex = Why Disallow hides a noindex
`,"./locales/en/shell.ftl":`page-title = whybot: a robots.txt tester that shows its reasoning
tagline = The robots.txt tester that shows its reasoning
language = Language
theme = Theme
theme-system = System theme
theme-light = Light theme
theme-dark = Dark theme
privacy = The server fetches a site's robots.txt once. The paths that you test and your drafts stay in your browser.
feedback = Send feedback

question = May this crawler fetch this URL, and why?
url-label = Domain, URL or path
url-placeholder = example.com/page
agent-label = Crawler
agent-list = Known crawlers
test = Test
examples = Examples
example-shop = Shop
example-staging = Staging leftover
example-ai-opt-out = AI opt-out
example-503 = Server error
example-oversize = Oversize file
example-tag = Made-up site
paste-file = Paste or write
open-file = Open a file
drop-hint = Drop a robots.txt to test it
file-too-large = { $name } is over the limit of 8 MiB. Crawlers read only the first 500 KiB, so open that part.
file-unreadable = { $name } could not be read. Choose a text file.

tour-1 = The status comes first: it says whether the site's rules count at all.
tour-2 = Of all the rules that match the path, the longest decides.
tour-3 = A group is a User-agent line with the rules under it. A crawler reads only the group that fits it best.
tour-4 = Findings are lines that do not do what they seem to. Most come with a fix.

views = Views
view-url = URL test
view-file = File
view-issues = Issues
view-crawlers = Crawlers
view-changes = Changes
view-generator = Generator

fetching-title = Fetching robots.txt
fetching-text = A slow site gets ten seconds to answer.
fetch-again = Fetch again
fetch-instead = Fetch the site's own file
offline-title = The whybot server did not answer
refused-title = The whybot server refused the request
fetch-failed-text = This says nothing about the site. Try again, or paste the file to test it here.
try-again = Try again
busy-title = The server asks for a short pause
busy-text = There is nothing to do: the page carries on by itself in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
working = Working…
broken-title = This part of the page did not load
broken-text = Check your connection and reload. What you typed is kept.
reload = Reload

share = Share
link-copied = Link copied. It opens this file, URL and crawler.
link-in-address-bar = The link is in the address bar: copy it from there.
link-damaged = That link is damaged, or from a newer whybot. Ask for it again.
link-too-large-title = This file is too large for a link
link-too-large-text = Download it and send the file. Whoever gets it can drop it on this page.
close = Close

draft = Draft
draft-headline = You are testing a draft.
draft-cause = Crawlers will not see it until you put it on the site.
reset = Reset
copy = Copy
copied = Copied.
copy-failed = The browser did not allow copying. Download the file instead.
download = Download
file-shortened = Only the first { $size } are here, and a download holds no more. Open the file itself to edit all of it.
file-withheld = The redirect led to a web page with no rule in it, which is not shown. It counts as a file with no rules.
editor-label = robots.txt editor
editor-placeholder = Paste a robots.txt here, or start writing one.
editor-completions = Suggestions
editor-hidden-character = Hidden character
editor-cut = { $size }: crawlers read nothing past this point
legend-deciding = Deciding rule
legend-read = Group read
legend-ignored = Not read

verdict-allowed = Allowed
verdict-blocked = Blocked
verdict-unknown = No verdict
line = Line { $line }
line-jump = Show in the file
test-this = Test this URL
show-more = Show more ({ $count })
size-bytes = { $count ->
        [one] 1 byte
       *[other] { $count } bytes
    }
gauge-read = { $size } read
gauge-limit = Limit: { $size }
gauge-lost = { $size } never read
gauge-lost-at-least = At least { $size } never read

guide = Guide
guide-groups = How a group is chosen
guide-longest-match = How the longest match wins
guide-status-codes = What status codes mean
guide-ai-training = Refusing AI training
guide-directives = Who reads which directive
guide-size-limit = The 500 KiB limit
guide-mistakes = Common mistakes
guide-security = Why the file protects nothing
guide-faq = Questions and answers
guide-sources = Sources
`,"./locales/en/url.ftl":`no-url-title = Keep typing
other-site-title = Press Enter to fetch this site's file
other-site-text = Every site has a robots.txt of its own. Nothing is sent while you type.
other-site-fetch = Fetch robots.txt

steps = How the answer came about
step-fetch = Fetch
step-read = Read
step-group = Group
step-decision = Decision
step-given = Your file
step-not-fetched = Not fetched from a site
step-no-answer = No answer
step-redirects = { $count ->
        [0] No redirects
        [one] 1 redirect
       *[other] { $count } redirects
    }
step-rules = { $count ->
        [one] 1 rule
       *[other] { $count } rules
    }
step-contents = { $groups ->
        [one] 1 group
       *[other] { $groups } groups
    }, { $maps ->
        [one] 1 sitemap
       *[other] { $maps } sitemaps
    }
step-no-file = No file
step-no-group = None
step-tally = { $allowed } of { $count } known crawlers are allowed
via-own = Its own group
via-fallback = Its fallback
via-star = The group for all others

decision-title = The deciding rule
decision-title-none = No rule decides
decides = Decides
octets = { $count ->
        [one] octet
       *[other] octets
    }
compared = Path as compared
catches = Also catches
misses = Does not catch
overridden = overruled by
reading = Reading
reading-auto = The crawler's own
reading-google = Google
reading-rfc9309 = RFC 9309

group-title = The group that it reads
route = The names that the crawler looks for, in order
route-own = Its own name
route-fallback = Its fallback
route-star = All others
route-found = Found and read
route-missing = No such group
route-unreached = Never tried
fate-read = Read
fate-named-group-exists = Never read: a closer group exists
fate-skips-star = Never read: does not apply
fate-not-first-group = Never read: not the first
fate-other-crawler = For other crawlers
groups-more = and { $count ->
        [one] 1 more group
       *[other] { $count } more groups
    }

read-title = What the file holds
read-groups = { $count ->
        [one] group
       *[other] groups
    }
read-rules = { $count ->
        [one] rule
       *[other] rules
    }
read-sitemaps = { $count ->
        [one] sitemap
       *[other] sitemaps
    }
read-findings = { $count ->
        [0] No findings
        [one] See 1 finding
       *[other] See { $count } findings
    }

fetch-title = Where the file came from
hop-failed = Failed
outage-title = What Google does while this lasts
paste-instead = Paste a file to test its rules
`,"./locales/tr/changes.ftl":`changes-empty-title = Henüz taslak yok
changes-empty-text = Dosyayı düzenleyin ya da bir düzeltme uygulayın. Hangi tarayıcı için hangi kararın değiştiği, örnek bir URL ile burada görünür.
changes-edit = Dosyayı düzenle
changes-proved = Bu sonuç yalnızca birkaç örnek için değil, olası her URL için geçerlidir.
changes-before = Önce
changes-after = Taslakta
changes-verbatim = Bu örnek, yalnızca URL tam yazıldığı gibi gönderilirse geçerlidir.
changes-other-lines = Değişen diğer satırlar
`,"./locales/tr/crawlers.ftl":`coverage-all = Tüm site
coverage-part = Sitenin bir kısmı
coverage-none = Hiçbir sayfa
coverage-unknown = Bilinmiyor
signals-title = İçerik sinyalleri
grid-title = İşletmeciye ve göreve göre yapay zekâ tarayıcıları
list-title = { $count } tarayıcının tümü
list-empty = Eşleşen bilinen tarayıcı yok. Filtreleri gevşetin ya da yukarıdaki Tarayıcı alanına istediğiniz belirteci yazın.
column-operator = İşletmeci
column-crawler = Tarayıcı
column-group = Seçilen grup
column-url = Bu URL
column-site = Tarayabildiği
filter-search = Belirteç ya da işletmeci arayın
filter-purpose = Amaç
filter-verdict = Bu URL için karar
filter-any-purpose = Tüm amaçlar
filter-any-verdict = Tüm kararlar
test-crawler = Bu tarayıcıyla test et
operator-page = İşletmecinin sayfası
`,"./locales/tr/generator.ftl":`generator-start = Başlangıç noktası
start-new = Yeni bir dosya
start-new-about = Yalnızca burada seçtiklerinizi içerir.
start-add = Açık olan dosya
start-add-about = Kuralları korunur, seçimleriniz eklenir.
generator-preset = Site türü
preset-open = Herhangi bir site
preset-open-about = Kendiliğinden hiçbir yolu kapatmaz.
preset-wordpress = WordPress
preset-wordpress-about = Yönetim sayfalarını kapatır.
preset-shop = Mağaza
preset-shop-about = Sepeti, ödemeyi, hesapları ve site içi aramayı kapatır.
preset-staging = Test ortamı
preset-staging-about = Arama motorları dahil herkese her şeyi kapatır.
generator-refuse = Engellenecek tarayıcılar
generator-block = Bu belirteçleri de engelle
generator-except = Şunlara yine de izin ver
generator-paths = Yollar ve site haritaları
generator-disallow = Kapatılacak yollar, her satıra bir tane
generator-allow = Açık kalacak istisnalar
generator-sitemaps = Site haritaları, tam URL olarak
generator-signals-about = Sayfalarınızın nasıl kullanılabileceğini bildirir; hiçbir şeyi engellemez.
generator-content-usage = Content-Usage olarak da yaz
signal-search = Arama sonuçlarında kullanım
signal-ai_input = Yapay zekâ yanıtlarında kullanım
signal-ai_train = Yapay zekâ eğitiminde kullanım
signal-unsaid = Belirtme
signal-yes = Evet
signal-no = Hayır
generator-result = robots.txt dosyanız
generator-open = Test aracında aç
generator-refused = Dosya henüz oluşturulamadı
`,"./locales/tr/issues.ftl":`severity-error = Hata
severity-warning = Uyarı
severity-note = Not
issues-error = hata
issues-warning = uyarı
issues-note = not
issues-error-about = Dosya, yazanı yapmıyor ya da aramayı engelliyor.
issues-warning-about = Büyük olasılıkla amaçlandığı gibi çalışmıyor.
issues-note-about = Bozuk bir şey yok, ama bilmekte yarar var.
issues-more = Ayrıntılar
issues-size = Boyut
issues-none-title = Düzeltilecek bir şey yok
issues-none-text = whybot bu dosyada hata bulmadı. Kimlerin girebildiğini görmek için Tarayıcılar sekmesini açın.
issues-no-file-title = Denetlenecek dosya yok
issues-no-file-text = Adresi kontrol edin ya da dosyayı yapıştırıp burada test edin.
fix-safe = Güvenli: tahmine dayanmaz.
fix-suggestion = Bu bir öneri: istediğinizin bu olduğundan emin olun.
fix-applied = Düzeltme taslağınıza uygulandı. İşiniz bitince dosyayı indirin.
`,"./locales/tr/many.ftl":`view-many = Toplu test
errand-stop = Durdur
errand-failed = Bu, site hakkında bir şey söylemez. Yeniden deneyin.
verdict-unjudged = Test edilmedi

many-title = Bir URL listesini test edin
many-text = Her satıra bir URL ya da yol
many-placeholder = Her satıra bir URL ya da yol yazın:
many-pasted = Yapıştırılan liste
many-open = Liste dosyası aç
many-sitemaps = Site haritalarını yükle
many-clear = Temizle
many-hint-files = Buraya dosya da bırakabilirsiniz: CSV, XLSX, Search Console ZIP dosyası ya da site haritası (gzip
    olabilir). Dosya web tarayıcınızda okunur, hiçbir yere gönderilmez.
many-hint-sitemaps = Sunucu, bu robots.txt dosyasında yazan site haritalarını, yoksa /sitemap.xml adresini getirir.
many-hint-no-sitemaps = Bir sitenin haritalarını yüklemek için önce alan adını yukarıya girin.
many-too-large = { $name } dosyası 256 MiB sınırını aşıyor. Dosyayı bölün ya da komut satırını kullanın.
many-unreadable = { $name } okunamadı. Dosyayı yeniden seçin.

many-which-column = Birden çok sütunda URL var. Hangisi test edilsin?
many-maybe-table = Her satır tek bir URL sayıldı, ancak bu başlıksız bir tablo olabilir. Öyleyse URL sütununun numarasını
    girin.
many-column = Sütun numarası
many-take-column = Bu sütunu kullan
many-partial = Listenin bir kısmı atlandı; toplamlar listenin tamamını kapsamıyor.
many-full = Sayfa bu listeden yalnızca ilk { $count } URL'yi alabildi. Tamamını komut satırında test edebilirsiniz.

many-index = Bu bir site haritası dizini: sayfa değil, { $count } site haritası içeriyor.
many-index-load = Sunucu bunları getirsin
many-walking = Site haritaları okunuyor: { $number } / { $count }…
many-sitemaps-read = { $count } site haritası
many-sitemaps-left = { $count } site haritası okunmadı.
many-go-on = Kalanları oku
many-sitemap-limit = Sayfa en çok { $limit } site haritası okur; bu sitede daha fazlası var. Komut satırı daha fazlasını okur.
many-truncated = Sunucu yalnızca ilk { $count } kaydı iletti. Tamamını test etmek için haritayı indirip buraya bırakın.
many-none-guessed = robots.txt dosyasında site haritası yazmıyor; { $url } adresinde de URL bulunamadı. Bir liste
    yapıştırın ya da dosya bırakın.
many-none-listed = Site haritalarında URL bulunamadı. Bir liste yapıştırın ya da dosya bırakın.

many-totals = { $agent } için { $count } URL
many-by-rule = Karar veren kurala göre
many-only-these = Yalnızca bu URL'leri göster
many-supplied = Hangi siteden olursa olsun, buradaki her URL açık dosyaya göre test edilir.
many-missing = Bazı URL'ler, kendi robots.txt dosyası olan { $count } başka sitede: { $origins }. Bu URL'ler ancak
    robots.txt getirilince test edilir. Yollar sunucuya gönderilmez.
many-fetch = { $count } robots.txt dosyasını getir
many-fetching = robots.txt dosyaları getiriliyor: { $count } tane kaldı…
many-unanswered = Okunamayan dosyalar

many-rows = URL'ler
many-search = URL'lerde ara
many-status = Karar
many-any-status = Tüm kararlar
many-kept = { $kept } / { $count }
many-clear-filters = Filtreleri temizle
many-download = CSV indir
many-none-fit = Bu filtrelere uyan URL yok.
`,"./locales/tr/page-check.ftl":`view-page = Sayfa denetimi
page-check-title = Bir sayfayı robots.txt ile karşılaştırın
page-look-noindex = Görülmeyen noindex
page-look-noindex-text = Tarayıcı, getiremediği sayfadaki noindex'i okuyamaz; sayfa arama sonuçlarında kalabilir.
page-look-resources = Engellenen kaynaklar
page-look-resources-text = Tarayıcının getiremediği stil dosyaları, komut dosyaları ve görseller; her biri kendi sitesinin
    dosyasına göre.
page-send = URL'yi sunucuya gönder, denetle
page-send-text = Sunucu, engellenmiş olsa da bu sayfayı ve sayfanın kullandığı her sitenin robots.txt dosyasını getirir.
page-needs-url = Denetlemek istediğiniz sayfanın tam URL'sini yukarıdaki alana girin. Sayfa gerçek bir sitede olmalı.
page-checking = Sayfa ve gereken robots.txt dosyaları getiriliyor…
page-noindex-hidden = Görülmeyen noindex
page-blocked-resource = { $count } kaynak engelleniyor
page-untold = Belirlenemeyenler
page-facts = Sonuç neye dayanıyor
page-redirected = { $from } adresi { $to } adresine yönlendiriyor; denetlenen sayfa bu ikincisi.
page-tags = Sayfanın bildirdikleri: { $tags }
page-own-file = { $origin } sitesinin URL'leri açık dosyaya göre test edilir; sonuç, düzenlemelerinizle güncellenir.
page-other-files = Kendi robots.txt dosyasına göre test edilenler: { $origins }
page-no-scripts = Komut dosyaları çalıştırılmadı; onların eklediği etiketler ve kaynaklar görülmez.
guide-noindex = Disallow, noindex'i neden gizler
`,"./locales/tr/shell.ftl":`page-title = whybot: gerekçesini gösteren robots.txt test aracı
tagline = Gerekçesini gösteren robots.txt test aracı
language = Dil
theme = Tema
theme-system = Sistem teması
theme-light = Açık tema
theme-dark = Koyu tema
privacy = Sunucu, sitenin robots.txt dosyasını bir kez getirir. Test ettiğiniz yollar ve taslaklarınız web tarayıcınızda kalır.
feedback = Geri bildirim gönderin

question = Bu tarayıcı bu URL'yi tarayabilir mi? Neden?
url-label = Alan adı, URL ya da yol
url-placeholder = example.com/sayfa
agent-label = Tarayıcı
agent-list = Bilinen tarayıcılar
test = Test et
examples = Örnekler
example-shop = Mağaza
example-staging = Test ortamından kalma
example-ai-opt-out = Yapay zekâ engeli
example-503 = Sunucu hatası
example-oversize = Çok büyük dosya
example-tag = Hayalî site
paste-file = Yapıştır ya da yaz
open-file = Dosya aç
drop-hint = Test etmek için robots.txt dosyasını bırakın
file-too-large = { $name } dosyası 8 MiB sınırını aşıyor. Tarayıcılar yalnızca ilk 500 KiB'ı okur; o bölümü açın.
file-unreadable = { $name } okunamadı. Bir metin dosyası seçin.

tour-1 = Önce durum gelir: sitenin kurallarının geçerli olup olmadığını söyler.
tour-2 = Yolla eşleşen kurallar arasında en uzun olan karar verir.
tour-3 = Grup, bir User-agent satırı ile altındaki kurallardır. Tarayıcı yalnızca kendisine en çok uyan grubu okur.
tour-4 = Bulgular, göründüğü gibi çalışmayan satırlardır. Çoğunun hazır bir düzeltmesi vardır.

views = Görünümler
view-url = URL testi
view-file = Dosya
view-issues = Sorunlar
view-crawlers = Tarayıcılar
view-changes = Değişiklikler
view-generator = Oluşturucu

fetching-title = robots.txt getiriliyor
fetching-text = Yavaş bir sitenin yanıtı en çok on saniye beklenir.
fetch-again = Yeniden getir
fetch-instead = Sitenin kendi dosyasını getir
offline-title = whybot sunucusu yanıt vermedi
refused-title = whybot sunucusu isteği geri çevirdi
fetch-failed-text = Bu, siteyle ilgili bir sorun değil. Yeniden deneyin ya da dosyayı yapıştırıp burada test edin.
try-again = Yeniden dene
busy-title = Sunucu kısa bir ara istiyor
busy-text = Bir şey yapmanız gerekmiyor: sayfa { $seconds } saniye sonra kendiliğinden devam edecek.
working = Hazırlanıyor…
broken-title = Sayfanın bu bölümü yüklenemedi
broken-text = Bağlantınızı denetleyip sayfayı yenileyin. Yazdıklarınız korunur.
reload = Yenile

share = Paylaş
link-copied = Bağlantı kopyalandı. Bu dosyayı, URL'yi ve tarayıcıyı açar.
link-in-address-bar = Bağlantı adres çubuğunda; oradan kopyalayabilirsiniz.
link-damaged = Bağlantı bozuk ya da daha yeni bir whybot sürümüne ait. Gönderenden yeniden isteyin.
link-too-large-title = Bu dosya bir bağlantıya sığmıyor
link-too-large-text = İndirip dosya olarak gönderin. Alan kişi dosyayı bu sayfaya sürükleyip bırakabilir.
close = Kapat

draft = Taslak
draft-headline = Bir taslağı test ediyorsunuz.
draft-cause = Siteye yükleyene kadar tarayıcılar bu taslağı görmez.
reset = Sıfırla
copy = Kopyala
copied = Kopyalandı.
copy-failed = Web tarayıcısı kopyalamaya izin vermedi. Dosyayı indirebilirsiniz.
download = İndir
file-shortened = Burada yalnızca ilk { $size } var; indirilen dosya da bu kadarını içerir. Tamamını düzenlemek için dosyanın kendisini açın.
file-withheld = Yönlendirme, içinde kural olmayan bir web sayfasına çıktı. Sayfa gösterilmiyor ve kuralsız bir dosya sayılıyor.
editor-label = robots.txt düzenleyicisi
editor-placeholder = Buraya bir robots.txt yapıştırın ya da yazmaya başlayın.
editor-completions = Öneriler
editor-hidden-character = Görünmez karakter
editor-cut = { $size }: tarayıcılar bu noktadan sonrasını okumaz
legend-deciding = Karar veren kural
legend-read = Seçilen grup
legend-ignored = Okunmayan

verdict-allowed = İzin veriliyor
verdict-blocked = Engelleniyor
verdict-unknown = Karar yok
line = Satır { $line }
line-jump = Dosyada göster
test-this = Bu URL'yi test et
show-more = Devamını göster ({ $count })
size-bytes = { $count } bayt
gauge-read = { $size } okunuyor
gauge-limit = Sınır: { $size }
gauge-lost = { $size } hiç okunmuyor
gauge-lost-at-least = En az { $size } hiç okunmuyor

guide = Rehber
guide-groups = Grup nasıl seçilir
guide-longest-match = En uzun eşleşme nasıl kazanır
guide-status-codes = Durum kodları ne anlama gelir
guide-ai-training = Yapay zekâ eğitimini reddetmek
guide-directives = Hangi yönergeyi kim okur
guide-size-limit = 500 KiB sınırı
guide-mistakes = Sık yapılan hatalar
guide-security = robots.txt neden koruma sağlamaz
guide-faq = Sorular ve yanıtlar
guide-sources = Kaynaklar
`,"./locales/tr/url.ftl":`no-url-title = Yazmaya devam edin
other-site-title = Bu sitenin dosyasını getirmek için Enter'a basın
other-site-text = Her sitenin kendi robots.txt dosyası vardır. Siz yazarken hiçbir şey gönderilmez.
other-site-fetch = robots.txt dosyasını getir

steps = Bu sonuca nasıl varıldı
step-fetch = Getirme
step-read = Okuma
step-group = Grup
step-decision = Karar
step-given = Sizin dosyanız
step-not-fetched = Bir siteden getirilmedi
step-no-answer = Yanıt yok
step-redirects = { $count ->
        [0] Yönlendirme yok
       *[other] { $count } yönlendirme
    }
step-rules = { $count } kural
step-contents = { $groups } grup, { $maps } site haritası
step-no-file = Dosya yok
step-no-group = Yok
step-tally = Bilinen { $count } tarayıcıdan { $allowed ->
        [0] hiçbiri izinli değil
       *[other] { $allowed } tanesi izinli
    }
via-own = Kendi grubu
via-fallback = Yedek grubu
via-star = Diğer herkesin grubu

decision-title = Karar veren kural
decision-title-none = Karar veren kural yok
decides = Karar veriyor
octets = oktet
compared = Karşılaştırılan yol
catches = Şunları da kapsar
misses = Şunları kapsamaz
overridden = üstün gelen:
reading = Yorum
reading-auto = Tarayıcının kendi yorumu
reading-google = Google
reading-rfc9309 = RFC 9309

group-title = Seçilen grup
route = Tarayıcının sırayla aradığı adlar
route-own = Kendi adı
route-fallback = Yedek adı
route-star = Diğer herkes
route-found = Bulundu, okunuyor
route-missing = Böyle bir grup yok
route-unreached = Sıra gelmiyor
fate-read = Okunuyor
fate-named-group-exists = Okunmuyor: daha özel bir grup var
fate-skips-star = Okunmuyor: bu tarayıcıyı kapsamaz
fate-not-first-group = Okunmuyor: ilk grup değil
fate-other-crawler = Başka tarayıcılar için
groups-more = ve { $count } grup daha

read-title = Dosyada neler var
read-groups = grup
read-rules = kural
read-sitemaps = site haritası
read-findings = { $count ->
        [0] Bulgu yok
       *[other] { $count } bulguyu gör
    }

fetch-title = Dosya nereden geldi
hop-failed = Başarısız
outage-title = Bu durum sürerken Google ne yapar
paste-instead = Kurallarını test etmek için dosya yapıştır
`}),fc=I(()=>{let e=new ho(U.value,{useIsolating:!1});for(let[t,n]of Object.entries(dc))t.startsWith(`./locales/${U.value}/`)&&e.addResource(new ic(n));return e});function W(e,t){let n=fc.value.getMessage(e)?.value;if(!n)throw Error(`no label ${e}`);return fc.value.formatPattern(n,t).replaceAll(`
`,` `)}function pc(e){return e.toLocaleString(U.value)}function mc(e){return e<1024?W(`size-bytes`,{count:e}):`${pc(Math.ceil(e/1024))} KiB`}function hc(e){return`/guide/${U.value}/${e?`${e}/`:``}`}var gc={shop:{url:`https://shop.example/admin/report.pdf`,agent:`Googlebot`,status:200,text:()=>`# shop.example

User-agent: *
Disallow: /admin/
Disallow: /cart/
Disallow: /search?

User-agent: Googlebot
Disallow: /admin/
Allow: /admin/report.pdf
Disallow: /*?sort=
Disallow: checkout/

User-agent: GPTBot
Disallow: /

Sitemap: https://shop.example/sitemap.xml
`},staging:{url:`https://launch.example/pricing`,agent:`Googlebot`,status:200,text:()=>`# staging.launch.example

User-agent: *
Disallow: /

Sitemap: /sitemap.xml
`},"ai-opt-out":{url:`https://news.example/2026/harvest`,agent:`GPTBot`,status:200,text:()=>`# news.example

User-agent: *
Content-Signal: search=yes, ai-input=yes, ai-train=no
Disallow: /account/

User-agent: GPTBot
User-agent: ClaudeBot
User-agent: Google-Extended
User-agent: Applebot-Extended
User-agent: CCBot
Disallow: /

Sitemap: https://news.example/sitemap.xml
`},503:{url:`https://outage.example/`,agent:`Googlebot`,status:503,text:()=>``},oversize:{url:`https://catalog.example/private/orders`,agent:`Googlebot`,status:200,text:()=>`# catalog.example in full
User-agent: *
${Array.from({length:16382},(e,t)=>`Disallow: /catalog/old-item-${1e5+t}.html
`).join(``)}Disallow: /private/
`}},_c=[`shop`,`staging`,`ai-opt-out`,`503`,`oversize`],el=`shop`;function tl(e){return new URL(gc[e].url).origin}var nl={en:{overview:{report:{source:`https://shop.example/robots.txt`,status:200,access:`rules`,redirects:[],final_url:null,failure:null,content_type:null,bytes:264,ignored_bytes:0,at_least:!1},status:{headline:`The site has a robots.txt, and its rules decide.`,cause:`The site answered with HTTP 200.`,notes:[],steps:[]},groups:3,rules:8,sitemaps:1,size_limit:512e3,cut_line:null},groups:{agent:`Googlebot`,reading:`google`,story:{route:[{token:`Googlebot`,via:`own`,found:!0},{token:`*`,via:`star`,found:null}],read:[`Googlebot reads the group that names it, on line 8.`],ignored:[`The group on line 3 is never read: another names Googlebot more closely, and a crawler does not add a general group to that one.`,`The group on line 14 is for other crawlers.`],groups:[{first_line:3,last_line:6,agent:`*`,agents:1,ignored:`named-group-exists`},{first_line:8,last_line:12,agent:`Googlebot`,agents:1,ignored:null},{first_line:14,last_line:15,agent:`GPTBot`,agents:1,ignored:`other-crawler`}]},unlisted:0,stretches:[[3,6,!1],[8,12,!0],[14,15,!1]]},story:{result:{url:`https://shop.example/admin/report.pdf`,path:`/admin/report.pdf`,agent:`Googlebot`,reading:`google`,verdict:`allowed`,reason:`rule`,rule:{line:10,kind:`allow`,pattern:`/admin/report.pdf`,length:17},beaten:[{line:9,kind:`disallow`,pattern:`/admin/`,length:7}],won_by:`length`,group:{token:`Googlebot`,via:`own`,lines:[8]},stance:`obeys`,other_reading:null},headline:`Googlebot may fetch /admin/report.pdf`,decision:`Allow: /admin/report.pdf on line 10 decides, as the stronger of the two rules that match.`,rival:{line:9,kind:`disallow`,pattern:`/admin/`,length:7},contest:`It beats Disallow: /admin/ on line 9 because it is longer: 17 octets against 7. The order of the lines does not matter.`,compared:[{text:`/admin/report.pdf`,matched:!0}],catches:[{path:`/admin/report.pdf?v=2`,overridden_by:null}],misses:[`/en/admin/report.pdf`,`/admin/report.Pdf`],notes:[]}},tr:{overview:{report:{source:`https://shop.example/robots.txt`,status:200,access:`rules`,redirects:[],final_url:null,failure:null,content_type:null,bytes:264,ignored_bytes:0,at_least:!1},status:{headline:`Sitenin bir robots.txt dosyası var; kararı onun kuralları verir.`,cause:`Site HTTP 200 ile yanıt verdi.`,notes:[],steps:[]},groups:3,rules:8,sitemaps:1,size_limit:512e3,cut_line:null},groups:{agent:`Googlebot`,reading:`google`,story:{route:[{token:`Googlebot`,via:`own`,found:!0},{token:`*`,via:`star`,found:null}],read:[`Googlebot, adının geçtiği grubu okur (satır 8).`],ignored:[`3. satırdaki grup hiç okunmaz: Googlebot için daha özel bir grup var ve tarayıcılar genel grubu ona eklemez.`,`14. satırdaki grup başka tarayıcılar içindir.`],groups:[{first_line:3,last_line:6,agent:`*`,agents:1,ignored:`named-group-exists`},{first_line:8,last_line:12,agent:`Googlebot`,agents:1,ignored:null},{first_line:14,last_line:15,agent:`GPTBot`,agents:1,ignored:`other-crawler`}]},unlisted:0,stretches:[[3,6,!1],[8,12,!0],[14,15,!1]]},story:{result:{url:`https://shop.example/admin/report.pdf`,path:`/admin/report.pdf`,agent:`Googlebot`,reading:`google`,verdict:`allowed`,reason:`rule`,rule:{line:10,kind:`allow`,pattern:`/admin/report.pdf`,length:17},beaten:[{line:9,kind:`disallow`,pattern:`/admin/`,length:7}],won_by:`length`,group:{token:`Googlebot`,via:`own`,lines:[8]},stance:`obeys`,other_reading:null},headline:`Googlebot, /admin/report.pdf adresini tarayabilir`,decision:`Kararı, eşleşen 2 kuralın en güçlüsü olan 10. satırdaki Allow: /admin/report.pdf veriyor.`,rival:{line:9,kind:`disallow`,pattern:`/admin/`,length:7},contest:`Daha uzun olduğu için 9. satırdaki Disallow: /admin/ kuralına üstün geliyor: 7 oktete karşı 17 oktet. Satırların sırası önemli değildir.`,compared:[{text:`/admin/report.pdf`,matched:!0}],catches:[{path:`/admin/report.pdf?v=2`,overridden_by:null}],misses:[`/en/admin/report.pdf`,`/admin/report.Pdf`],notes:[]}}},rl=class extends Error{code;constructor(e,t){super(t),this.code=e}};async function il(e,t,{signal:n,onWait:r}){let i={method:`POST`,headers:{"content-type":`application/json`},body:JSON.stringify(t)};for(;;){let t=await fetch(e,{...i,signal:n}).catch(()=>null),a=await t?.json().catch(()=>null);if(n.throwIfAborted(),t?.ok&&a)return a;let o=Number(t?.headers.get(`retry-after`));if(!(o>0))throw new rl(a?.error?.code??`offline`,a?.error?.message??``);for(let e=Math.ceil(o);e>0;e--)r(e),await new Promise(e=>setTimeout(e,1e3)),n.throwIfAborted();r(0)}}async function al(){return(await fetch(`/api/settings`).then(e=>e.json()).catch(()=>null))?.feedback??null}function ol(e){let t=atob(e.replaceAll(`-`,`+`).replaceAll(`_`,`/`));return new Uint8Array(t.length).map((e,n)=>t.charCodeAt(n))}function sl(e){let t=Array.from(e,e=>String.fromCharCode(e)).join(``);return btoa(t).replaceAll(`+`,`-`).replaceAll(`/`,`_`).replaceAll(`=`,``)}var G=F({kind:`example`,name:el}),cl=F(null),K=F(null),ll=I(()=>{let e=G.value;return e.kind===`given`?null:e.kind===`site`?e.origin:tl(e.name)}),ul=I(()=>{let e=G.value;return e.kind===`site`?cl.value?.state===`done`?cl.value.file:null:e.kind===`given`?e:function(e){let{status:t,text:n}=gc[e],r=new TextEncoder().encode(n());return{kind:`answered`,url:`${tl(e)}/robots.txt`,status:t,bytes:r}}(e.name)}),dl=I(()=>ul.value&&K.value?{kind:`given`,name:`robots.txt`,bytes:K.value}:ul.value);function fl(e,t=null){gt(()=>{hl?.abort(),G.value=e,K.value=t;let n=e.kind===`site`&&ml.get(e.origin);cl.value=n?{state:`done`,file:n}:null,n||gl()})}function pl(e){let t=ul.value?.bytes;K.value=t?.length===e.length&&t.every((t,n)=>t===e[n])?null:e}var ml=new Map,hl;async function gl(){let e=G.value;if(e.kind!==`site`)return;hl?.abort(),hl=new AbortController;let{signal:t}=hl,n=e=>{cl.value={state:`fetching`,wait:e}};n(0);try{let r=await _l(e.origin,{signal:t,onWait:n});ml.set(e.origin,r),cl.value={state:`done`,file:r}}catch(e){if(e instanceof rl)cl.value={state:`failed`,error:e};else if(!t.aborted)throw e}}async function _l(e,t){let{body_base64:n,...r}=await il(`/api/robots`,{site:e},t);return{kind:`fetched`,report:r,bytes:ol(n??``)}}function eu(e,t){let n=I(()=>{let n=ia.value===`ready`?t():null;return!n||!ul.value||!dl.value?null:{name:e,args:n,original:ul.value,current:dl.value}}),r,i=F(null,{watched(){r=L(()=>{let e=n.value;if(!e||i.peek()?.to===e)return;let t={question:e,answer:t=>function(e,t){e===n.peek()&&(i.value={to:e,value:t})}(e,t)};return tu.add(t),iu(),()=>void tu.delete(t)})},unwatched:()=>r?.()});return I(()=>{let e=i.value?.to.original===ul.value&&n.value?i.value:null,t=e?.to!==n.value;return{value:e?.value??null,stale:t,failed:!t&&e?.value===null}})}var tu=new Set,nu=!1,ru=null;async function iu(){if(nu)return;nu=!0;let e=await oa();for(let t of tu)tu.delete(t),t.answer(await au(t.question,e));nu=!1}function au(e,t){let n=ru?.worker??new Worker(new URL(`/assets/worker-Wzt7Yl8k.js`,``+import.meta.url),{type:`module`}),r=ru?.last;ru={worker:n,last:e};let i={...e,module:r?void 0:t,original:e.original===r?.original?void 0:e.original,current:e.current===r?.current?void 0:e.current};return new Promise(e=>{n.onmessage=t=>e(t.data),n.onerror=()=>{n.terminate(),ru=null,e(null)},n.postMessage(i)})}var ou=[`auto`,`google`,`rfc9309`],q=F(gc[el].url),J=F(gc[el].agent),Y=F(`auto`),su=I(()=>J.value.trim()||`Googlebot`),cu=I(()=>q.value.trim()||`/`),lu=I(()=>ia.value===`ready`?gi(cu.value,U.value):null),uu=I(()=>lu.value?.kind===`site`&&lu.value.site!==ll.value?lu.value:null),du=I(()=>{let e=!uu.value||G.value.kind===`given`;return lu.value&&lu.value.kind!==`invalid`&&e?cu.value:null}),fu=I(()=>{let[e,t]=[G.value,gc[el]];return e.kind===`example`&&e.name===`shop`&&!K.value&&q.value===t.url&&J.value===t.agent&&Y.value===`auto`}),pu=I(()=>ia.value===`ready`?JSON.parse(function(){let e,t;try{let n=V.vocabulary();return e=n[0],t=n[1],R(n[0],n[1])}finally{V.__wbindgen_free(e,t,1)}}()):null),mu=I(()=>ia.value===`loading`&&fu.value?nl[U.value]:null),hu=od(()=>ia.value===`ready`&&dl.value?function(e){switch(e.kind){case`fetched`:return hr.fetched(JSON.stringify(e.report),e.bytes);case`answered`:return hr.answered(e.url,e.status,e.bytes);case`given`:return hr.given(e.name,e.bytes)}}(dl.value):null),gu=od(()=>hu.value&&function(e,t,n){return new mr(e,t,n)}(hu.value,su.value,Y.value)),_u=I(()=>{let e=G.value.kind===`site`&&G.value.bare;return hu.value?function(e,t,n){return JSON.parse(e.overview(t,n))}(hu.value,e,U.value):mu.value?.overview??null}),ed=I(()=>gu.value?function(e,t){return JSON.parse(e.groups(t))}(gu.value,U.value):mu.value?.groups??null),td=I(()=>gu.value&&du.value?function(e,t,n){return JSON.parse(e.story(t,n))}(gu.value,du.value,U.value):mu.value?.story??null),nd=eu(`verdicts`,()=>du.value?[du.value,Y.value]:null),rd=eu(`issues`,()=>[U.value]),id=I(()=>{let e=new Map;for(let t of ad.value??[])for(let n of t.lines)e.set(n,[...e.get(n)??[],t]);return e}),ad=I(()=>rd.value.value);function od(e){let t=null;return I(()=>{let n=e();return t?.free(),t=n,n})}var sd=`file`,X=F(`url`),cd=matchMedia(`(min-width: 960px)`),ld=F(cd.matches);cd.addEventListener(`change`,()=>{ld.value=cd.matches});var ud=F(null),dd=F(null),fd=F(null);async function pd(e){let{source:t,draft:n,url:r,agent:i,reading:a,view:o,lang:s}=e,c=new URLSearchParams({v:`1`,url:r,agent:i});t.kind===`site`&&c.set(`site`,t.origin),t.kind===`example`&&c.set(`example`,t.name),a!==`auto`&&c.set(`reading`,a),o!==`url`&&c.set(`view`,o),s&&c.set(`lang`,s);let l=new URLSearchParams(c),u={fragment:`#${c}`,isWhole:!1};for(let[e,r]of Object.entries({file:t.kind===`given`?t.bytes:null,draft:n})){if(!r)continue;let t=await _d(r,new CompressionStream(`deflate-raw`),8e3);if(!t)return u;l.set(e,sl(t))}let d=`#${l}`;return d.length>8e3?u:{fragment:d,isWhole:!0}}async function md(e){let t=new URLSearchParams(e.slice(1));if((t.get(`v`)??`1`)!==`1`)throw Error(`unknown version`);let[n,r]=[await hd(t),t.get(`draft`)],i=n.kind===`example`?gc[n.name]:null;return{source:n,draft:r===null?null:await gd(r),url:t.get(`url`)??i?.url??t.get(`site`)??`/`,agent:t.get(`agent`)??i?.agent??`Googlebot`,reading:ou.find(e=>e===t.get(`reading`))??`auto`,view:t.get(`view`)??`url`,lang:oc.find(e=>e===t.get(`lang`))??null}}async function hd(e){let[t,n,r]=[e.get(`file`),e.get(`text`),e.get(`site`)??e.get(`url`)];if(t!==null)return{kind:`given`,name:`robots.txt`,bytes:await gd(t)};if(n!==null)return{kind:`given`,name:`robots.txt`,bytes:new TextEncoder().encode(n)};if(e.has(`example`)||r===null){let t=_c.find(t=>t===(e.get(`example`)??`shop`));if(!t)throw Error(`unknown example`);return{kind:`example`,name:t}}await oa();let i=gi(r,`en`);if(i.kind!==`site`)throw Error(`no file`);return{kind:`site`,origin:i.site,bare:i.bare}}async function gd(e){let t=await _d(ol(e),new DecompressionStream(`deflate-raw`),8388608);if(!t)throw Error(`too large`);return t}async function _d(e,t,n){let r=new Blob([e]).stream().pipeThrough(t).getReader(),i=[];for(let e=0;e<=n;){let{value:t}=await r.read();if(!t)return new Uint8Array(await new Blob(i).arrayBuffer());i.push(t),e+=t.length}return await r.cancel(),null}var ef=I(()=>({source:G.value,draft:K.value,url:q.value,agent:J.value,reading:Y.value,view:X.value,lang:U.value})),tf;function nf(e){history.replaceState(ef.value,``),gt(e),history.pushState(ef.value,``)}async function rf(e){clearTimeout(tf);let t=history.state,n=t??await md(location.hash).catch(()=>null);gt(()=>{n?(fl(n.source,n.draft),q.value=n.url,J.value=n.agent,Y.value=n.reading,X.value=n.view,n.lang&&(e||!t)&&(U.value=n.lang)):fd.value={id:`link-damaged`}})}async function af(){await oa(),uu.value&&G.value.kind!==`given`?of():function(){let e=_u.value?.report.access,t=e!==void 0&&e!==`rules`&&e!==`absent`;return cl.value?.state===`failed`||t&&lu.value?.kind===`site`}()&&gl(),(X.value===`file`||X.value===`generator`)&&(X.value=`url`)}function of(){let e=uu.value;e&&(function(e){ml.delete(e)}(e.site),nf(()=>fl({kind:`site`,origin:e.site,bare:e.bare})))}function sf(e,t){nf(()=>{G.value.kind===`example`&&q.value===gc[G.value.name].url&&(q.value=`/`),fl({kind:`given`,name:e,bytes:t}),X.value=`url`})}async function cf(e){let{name:t,size:n}=e,r=n>8388608?null:await e.arrayBuffer().catch(()=>null);r?sf(t,new Uint8Array(r)):fd.value={id:n>8388608?`file-too-large`:`file-unreadable`,args:{name:t}}}function lf(){sf(`robots.txt`,new Uint8Array),mf(1)}function uf(e){e===X.value||e===`file`&&ld.value||nf(()=>{X.value=e})}function df(e){nf(()=>{e.path&&(q.value=(ll.value??``)+e.path),e.agent&&(J.value=e.agent),X.value=`url`}),scrollTo({top:0})}function ff(e){nf(()=>{pl(e),X.value=`url`})}function pf(e){if(!hu.value||rd.value.stale)return;let t=function(e,t){return e.fixed(JSON.stringify(t))}(hu.value,e);nf(()=>pl(t)),fd.value={id:`fix-applied`}}function mf(e){uf(sd),ud.value=e}var hf=Symbol.for(`pv`),gf=0;function Z(e,t,n,r,i,a){t||={};var o,s,c=t;if(`ref`in c&&typeof e!=`function`)for(s in c={},t)s==`ref`?o=t[s]:c[s]=t[s];var l={type:e,props:c,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:hf,__v:--gf,__i:-1,__u:0};return(i||a)&&(l.__source=i,l.__self=a),M.vnode&&M.vnode(l),l}var _f={allowed:`M5 12.5l4.5 4.5L19 7.5`,blocked:`M6.5 6.5l11 11M17.5 6.5l-11 11`,unknown:`M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.4M12 18.5h.01`,part:`M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zv16M15 6v12M17.5 8v8`,error:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM9 9l6 6M15 9l-6 6`,warning:`M12 4l9.5 16h-19zM12 10v4M12 17h.01`,note:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM12 11v5M12 8h.01`,arrow:`M5 12h14M13 6l6 6-6 6`,down:`M6 9l6 6 6-6`,globe:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,file:`M14 3H6v18h12V7zM14 3v4h4M9 12h6M9 16h4`,edit:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,upload:`M12 15V4M7 9l5-5 5 5M5 20h14`,download:`M12 4v11M7 10l5 5 5-5M5 20h14`,copy:`M9 9h11v11H9zM5 15H4V4h11v1`,reset:`M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5`,link:`M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1`,external:`M8 16L17 7M9 7h8v8`,search:`M11 4a7 7 0 1 0 0 14a7 7 0 0 0 0-14zM16 16l4 4`,clock:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM12 7v5l3 2`,enter:`M19 6v7H6M10 9l-4 4 4 4`,system:`M3 5h18v11H3zM9 20h6M12 16v4`,light:`M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5`,dark:`M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5z`};function Q({name:e}){return Z(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:Z(`path`,{d:_f[e]})})}function ep(){let[e,t]=tt(null);return nt(()=>void al().then(t),[]),Z(`footer`,{class:`colophon page`,children:[Z(`p`,{children:W(`privacy`)}),Z(`a`,{href:hc(`faq`),children:W(`guide-faq`)}),Z(`a`,{href:hc(`sources`),children:W(`guide-sources`)}),e&&Z(`a`,{href:e,rel:`noreferrer`,children:W(`feedback`)})]})}var tp={en:`English`,tr:`Türkçe`};function np(){return Z(`header`,{class:`masthead page`,children:[Z(`a`,{class:`brand`,href:`/`,children:[Z(`img`,{src:`/favicon.svg`,alt:``,width:`26`,height:`26`}),`whybot`]}),Z(`span`,{class:`tagline`,children:W(`tagline`)}),Z(`a`,{class:`masthead-link`,href:hc(),children:W(`guide`)}),Z(`fieldset`,{class:`segments`,"aria-label":W(`language`),children:oc.map(e=>Z(`button`,{type:`button`,lang:e,title:tp[e],"aria-pressed":U.value===e,onClick:()=>function(e){U.value=e,uc(`lang`,e)}(e),children:e.toUpperCase()}))}),Z(`fieldset`,{class:`segments`,"aria-label":W(`theme`),children:sc.map(e=>Z(`button`,{type:`button`,"aria-label":W(`theme-${e}`),title:W(`theme-${e}`),"aria-pressed":cc.value===e,onClick:()=>function(e){cc.value=e,uc(`theme`,e)}(e),children:Z(Q,{name:e})}))})]})}function rp(){let e=fd.value,t=e?W(e.id,e.args):``;return nt(()=>{if(!e)return;let n=setTimeout(()=>{fd.value=null},2e3+90*t.length);return()=>clearTimeout(n)},[e,t]),Z(`div`,{class:`notice`,role:`status`,children:t&&Z(`p`,{children:t})})}function ip(){let[e,t]=tt(null),[n,r]=tt(-1),i=(e===null?[]:pu.value?.crawlers??[]).filter(t=>`${t.token} ${t.operator}`.toLowerCase().includes(e??``)),a=i.length>0,o=e=>{t(e),r(-1)},s=e=>{J.value=e,o(null)};return nt(()=>document.getElementById(`agent-${n}`)?.scrollIntoView({block:`nearest`}),[n]),Z(`div`,{class:`ask-field ask-agent`,children:[Z(`label`,{for:`agent`,children:W(`agent-label`)}),Z(`input`,{id:`agent`,role:`combobox`,"aria-autocomplete":`list`,"aria-controls":`agents`,"aria-expanded":a,"aria-activedescendant":i[n]&&`agent-${n}`,autocomplete:`off`,autocapitalize:`off`,spellcheck:!1,placeholder:`Googlebot`,value:J.value,onInput:e=>{J.value=e.currentTarget.value,o(J.value.trim().toLowerCase())},onFocus:e=>e.currentTarget.select(),onClick:()=>o(a?null:``),onBlur:()=>o(null),onKeyDown:e=>{let t={ArrowDown:1,ArrowUp:-1}[e.key];t?(e.preventDefault(),a?r((Math.max(n,-t)+t+i.length)%i.length):o(``)):e.key===`Enter`&&i[n]?(e.preventDefault(),s(i[n].token)):(e.key===`Enter`||e.key===`Escape`)&&o(null)}}),Z(Q,{name:`down`}),Z(`div`,{id:`agents`,role:`listbox`,tabIndex:-1,"aria-label":W(`agent-list`),hidden:!a,onMouseDown:e=>e.preventDefault(),children:i.map(({token:e,operator:t,purpose:r},i)=>Z(`div`,{id:`agent-${i}`,role:`option`,tabIndex:-1,"aria-selected":i===n,onMouseDown:()=>s(e),children:[Z(`b`,{children:e}),Z(`small`,{children:[t,` · `,_i(`purpose`,r,U.value)]})]}))})]})}function ap(){return Z(`div`,{class:`question`,children:[Z(`h1`,{children:W(`question`)}),Z(`form`,{class:`ask`,onSubmit:e=>{e.preventDefault(),af()},children:[Z(op,{}),Z(ip,{}),Z(`button`,{type:`submit`,class:`button primary`,children:W(`test`)})]}),Z(`div`,{class:`starts`,children:[Z(sp,{}),Z(cp,{})]})]})}function op(){return Z(`div`,{class:`ask-field ask-url`,children:[Z(`label`,{for:`url`,children:W(`url-label`)}),Z(`input`,{id:`url`,inputMode:`url`,autocomplete:`off`,autocapitalize:`off`,spellcheck:!1,placeholder:W(`url-placeholder`),value:q.value,onInput:e=>{q.value=e.currentTarget.value},onFocus:e=>fu.value&&e.currentTarget.select()})]})}function sp(){let e=G.value;return Z(`fieldset`,{class:`examples`,"aria-label":W(`examples`),children:[Z(`span`,{"aria-hidden":`true`,children:W(`examples`)}),_c.map(t=>Z(`button`,{type:`button`,class:`chip`,"aria-pressed":e.kind===`example`&&e.name===t,onClick:()=>function(e){nf(()=>{fl({kind:`example`,name:e}),q.value=gc[e].url,J.value=gc[e].agent,Y.value=`auto`})}(t),children:W(`example-${t}`)}))]})}function cp(){let e=rt(null);return Z(`div`,{class:`row own-file`,children:[Z(`button`,{type:`button`,class:`button quiet`,onClick:lf,children:[Z(Q,{name:`edit`}),W(`paste-file`)]}),Z(`button`,{type:`button`,class:`button quiet`,onClick:()=>e.current?.click(),children:[Z(Q,{name:`upload`}),W(`open-file`)]}),Z(`input`,{id:`robots-file`,type:`file`,hidden:!0,ref:e,onChange:({currentTarget:e})=>{e.files?.[0]&&cf(e.files[0]),e.value=``}})]})}function lp(e,t,n=`text/plain`){let r=URL.createObjectURL(new Blob([t],{type:n}));Object.assign(document.createElement(`a`),{href:r,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(r),6e4)}async function up(e,t=`copied`,n=`copy-failed`){try{await navigator.clipboard.writeText(e),fd.value={id:t}}catch{fd.value={id:n}}}function dp({icon:e,tone:t,title:n,children:r}){return Z(`div`,{class:`state ${t??``}`,role:`status`,children:[Z(`span`,{class:`disc`,children:e?Z(Q,{name:e}):Z(`span`,{class:`spinner`})}),Z(`h2`,{children:n}),r]})}function fp(){return Z(dp,{title:W(`working`)})}function pp({seconds:e}){return Z(dp,{icon:`clock`,tone:`warning`,title:W(`busy-title`),children:Z(`p`,{role:`timer`,"aria-live":`off`,children:W(`busy-text`,{seconds:e})})})}function mp(){return Z(dp,{icon:`error`,tone:`error`,title:W(`broken-title`),children:[Z(`p`,{children:W(`broken-text`)}),Z(`button`,{type:`button`,class:`button`,onClick:()=>location.reload(),children:W(`reload`)})]})}function hp(e){let{value:t,stale:n,failed:r}=e.progress;return t===null?Z(r?mp:fp,{}):Z(`div`,{class:`stack`,"aria-busy":n,children:e.children(t)})}var gp=``,_p=``;function $({text:e}){return Z(b,{children:e.split(gp).map((e,t)=>t%2?Z(`code`,{children:e}):e.split(_p).map((e,t)=>t%2?Z(nm,{line:Number(e),bare:!0}):e))})}function em(e){return gp+e.replace(/\p{Cc}/gu,` `)+gp}function tm(e){return e.replaceAll(gp,``).replaceAll(_p,``)}function nm({line:e,bare:t}){let n=W(`line`,{line:String(e)});return Z(`button`,{type:`button`,class:`line-link`,"aria-label":n,title:W(`line-jump`),onClick:()=>mf(e),children:t?e:n})}function rm(){let e=dd.value;return Z(`div`,{role:`status`,children:(e&&id.value.get(e)||[]).slice(0,2).map(t=>Z(`p`,{class:`file-note at-cursor ${t.severity}`,children:[Z(Q,{name:t.severity}),Z(`span`,{children:[Z(`b`,{children:[tm(t.title),`.`]}),` `,t.line===e&&tm(t.message)]})]}))})}function im(e,t,n,r){let i=n?.stretches.find(([,t])=>e<=t),a=i&&i[0]<=e?[i[2]?`is-read`:`is-ignored`]:[];return e===r?.result.rule?.line&&a.push(`is-deciding is-${r.result.verdict}`),e===r?.rival?.line&&a.push(`is-beaten`),t?.cut_line&&e>t.cut_line&&a.push(`is-ignored`),a.join(` `)}var am=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),om={},sm={},cm=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},lm=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=function(e){return`/`+e}(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=i.pathname.endsWith(`.css`);return cm(om,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?sm[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:am,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete sm[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(sm[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})};function um({hidden:e}){let t=dl.value?.bytes??new Uint8Array;return Z(`section`,{class:`file ${K.value?`is-draft`:``}`,id:`file`,hidden:e,"aria-label":W(`view-file`),children:[Z(`header`,{children:[Z(`h2`,{children:G.value.kind===`given`?G.value.name:`${ll.value?.split(`//`)[1]}/robots.txt`}),K.value&&Z(`span`,{class:`tag warning`,children:W(`draft`)}),Z(`div`,{class:`file-tools`,children:[K.value&&Z(dm,{icon:`reset`,label:`reset`,onClick:()=>nf(()=>{K.value=null})}),Z(dm,{icon:`copy`,label:`copy`,onClick:()=>up(new TextDecoder().decode(t))}),Z(dm,{icon:`download`,label:`download`,onClick:()=>lp(`robots.txt`,t)})]})]}),Z(fm,{}),Z(pm,{wanted:!e}),Z(rm,{}),Z(hm,{})]})}function dm({icon:e,label:t,onClick:n}){return Z(`button`,{type:`button`,id:`file-${t}`,class:`button quiet`,title:W(t),onClick:n,children:[Z(Q,{name:e}),Z(`span`,{class:t===`reset`?``:`for-readers`,children:W(t)})]})}function fm(){let e=ul.value;if(e?.kind!==`fetched`||e.report.access!==`rules`||e.report.bytes<=e.bytes.length)return null;let{length:t}=e.bytes;return Z(`p`,{class:`file-note`,children:t?W(`file-shortened`,{size:mc(t)}):W(`file-withheld`)})}function pm({wanted:e}){let t=rt(null),[n,r]=tt(null);nt(()=>{e&&lm(()=>import(`./editor-B2LSBBle.js`),[]).then(r,()=>r(`failed`))},[e]);let i=ia.value===`ready`&&n!==`failed`?n:null;return nt(()=>i&&t.current?i.mount(t.current):void 0,[i]),n===`failed`?Z(mp,{}):i?Z(`div`,{class:`editor`,ref:t},`editor`):Z(mm,{})}function mm(){return Z(`ol`,{class:`editor listing`,children:new TextDecoder().decode(dl.value?.bytes.subarray(0,2e3)).split(`
`,20).map((e,t)=>Z(`li`,{class:im(t+1,_u.value,ed.value,td.value),children:e}))})}function hm(){return Z(`ul`,{class:`legend`,children:[Z(`li`,{class:`legend-deciding ${td.value?.result.verdict??``}`,children:W(`legend-deciding`)}),Z(`li`,{class:`legend-read`,children:W(`legend-read`)}),Z(`li`,{class:`legend-ignored`,children:W(`legend-ignored`)})]})}function gm(e){let t=F({default:fp},{async watched(){t.value=await e().catch(()=>({default:mp}))}});return()=>Z(t.value.default,{})}function _m({notes:e}){return e.length===0?null:Z(`ul`,{class:`notes`,children:e.map(e=>Z(`li`,{children:[Z(Q,{name:`note`}),Z(`p`,{children:Z($,{text:e})})]}))})}function eh({number:e}){return!fu.value||X.value!==`url`?null:Z(`p`,{class:`tour`,children:[Z(`b`,{children:e}),W(`tour-${e}`)]})}function th({title:e,id:t,guide:n,children:r}){return Z(`section`,{class:`card`,id:t,tabIndex:t?-1:void 0,children:[Z(`header`,{children:[Z(`h2`,{children:e}),n&&Z(nh,{slug:n})]}),r]})}function nh({slug:e}){return Z(`a`,{class:`more`,href:hc(e),children:[W(`guide-${e}`),Z(Q,{name:`arrow`})]})}function rh(e){let[t,n]=tt(e.step),r=e.items.length-t;return Z(b,{children:[e.children(e.items.slice(0,t)),r>0&&Z(`button`,{type:`button`,class:`button show-more`,onClick:()=>n(t+e.step),children:W(`show-more`,{count:r})})]})}function ih({path:e,agent:t}){return Z(`button`,{type:`button`,class:`path`,title:W(`test-this`),onClick:()=>df({path:e,agent:t}),children:e})}function ah({verdict:e}){return Z(`span`,{class:`tag ${e}`,children:[Z(Q,{name:e}),W(`verdict-${e}`)]})}function oh({rule:e}){let t=e.kind===`allow`;return Z(`code`,{class:`rule ${t?`allowed`:`blocked`}`,children:[Z(`b`,{children:[t?`Allow`:`Disallow`,`:`]}),` `,e.pattern]})}function sh({story:e}){let{rule:t}=e.result;return Z(th,{id:`about-decision`,title:W(t?`decision-title`:`decision-title-none`),guide:`longest-match`,children:[Z(eh,{number:2}),t&&Z(ch,{winner:t,story:e}),Z(`dl`,{class:`facts`,children:[Z(`dt`,{children:W(`compared`)}),Z(`dd`,{children:Z(`code`,{id:`compared`,class:`compared ${e.result.verdict}`,children:e.compared.map(e=>e.matched?Z(`mark`,{children:e.text}):e.text)})}),Z(uh,{label:`catches`,samples:e.catches}),Z(uh,{label:`misses`,samples:e.misses.map(e=>({path:e,overridden_by:null}))}),Z(`dt`,{children:Z(`label`,{for:`reading`,children:W(`reading`)})}),Z(`dd`,{children:Z(dh,{story:e})})]})]})}function ch({winner:e,story:t}){let{rival:n,result:r}=t,i=r.beaten.filter(e=>e.line!==n?.line);return Z(b,{children:[Z(rh,{items:[e,...n?[n]:[],...i],step:5,children:t=>Z(`ol`,{class:`contest`,id:`contest`,children:t.map(t=>Z(lh,{rule:t,longest:e.length,wins:t===e}))})}),t.contest&&Z(`p`,{id:`contest-why`,children:Z($,{text:t.contest})})]})}function lh({rule:e,longest:t,wins:n}){return Z(`li`,{class:`${e.kind===`allow`?`allowed`:`blocked`} ${n?`wins`:``}`,children:[Z(`span`,{class:`contender`,children:[Z(oh,{rule:e}),n&&Z(`span`,{class:`tag`,children:W(`decides`)})]}),Z(nm,{line:e.line}),Z(`span`,{class:`length-track`,children:Z(`span`,{class:`length-bar`,style:{width:`${100*e.length/Math.max(t,1)}%`}})}),Z(`span`,{class:`length`,children:[Z(`b`,{children:pc(e.length)}),` `,W(`octets`,{count:e.length})]})]})}function uh({label:e,samples:t}){return t.length===0?null:Z(b,{children:[Z(`dt`,{children:W(e)}),Z(`dd`,{class:`row`,children:t.map(({path:e,overridden_by:t})=>Z(`span`,{class:`sample`,children:[Z(ih,{path:e}),t&&Z(`small`,{children:[W(`overridden`),` `,Z(nm,{line:t.line})]})]}))})]})}function dh({story:e}){let t=({currentTarget:e})=>{Y.value=ou[e.selectedIndex]??`auto`},n=Y.value===`auto`?` (${W(`reading-${e.result.reading}`)})`:``;return Z(`select`,{id:`reading`,class:`small`,value:Y.value,onChange:t,children:ou.map(e=>Z(`option`,{value:e,children:W(`reading-${e}`)+(e===`auto`?n:``)}))})}function fh({overview:{report:e,status:t}}){let n=e.status!==null||e.failure!==null;return Z(th,{id:`about-fetch`,title:W(`fetch-title`),guide:e.ignored_bytes>0?`size-limit`:`status-codes`,children:[n?Z(ph,{report:e}):Z(`p`,{children:K.value?W(`draft-cause`):Z($,{text:t.cause})}),Z(_m,{notes:t.notes}),t.steps.length>0&&Z(mh,{steps:t.steps}),e.access!==`rules`&&Z(`div`,{class:`row`,children:Z(`button`,{type:`button`,class:`button`,onClick:lf,children:[Z(Q,{name:`edit`}),W(`paste-instead`)]})})]})}function ph({report:e}){let t=e.access===`rules`?`allowed`:e.access===`unreachable`?`blocked`:`warning`;return Z(`ol`,{class:`hops`,id:`hops`,children:[e.redirects.map(({url:e,status:t})=>Z(`li`,{children:[Z(`span`,{class:`tag`,children:t}),Z(`code`,{children:e})]})),Z(`li`,{children:[Z(`span`,{class:`tag ${t}`,children:[e.failure?Z(Q,{name:`blocked`}):e.status,e.failure&&Z(`span`,{class:`for-readers`,children:W(`hop-failed`)})]}),Z(`code`,{children:e.final_url??e.source}),e.content_type&&Z(`small`,{children:e.content_type})]})]})}function mh({steps:e}){return Z(b,{children:[Z(`h3`,{children:W(`outage-title`)}),Z(`ol`,{class:`outage`,id:`outage`,children:e.map(({when:e,what:t})=>Z(`li`,{children:[Z(`b`,{children:e}),Z($,{text:t})]}))})]})}function hh({groups:{story:e,unlisted:t}}){return Z(th,{id:`about-group`,title:W(`group-title`),guide:`groups`,children:[Z(eh,{number:3}),Z(`ol`,{class:`route`,id:`route`,"aria-label":W(`route`),children:e.route.map(e=>Z(gh,{step:e}))}),Z(`div`,{class:`stack tight`,id:`group-why`,children:[e.read.join(` `),...e.ignored].map((e,t)=>Z(`p`,{class:t>0?`muted`:``,children:Z($,{text:e})}))}),e.groups.length>0&&Z(`ul`,{class:`groups`,id:`groups`,children:[e.groups.map(e=>Z(_h,{group:e})),t>0&&Z(`li`,{class:`muted`,children:W(`groups-more`,{count:t})})]})]})}function gh({step:{token:e,via:t,found:n}}){let r=n===null?`unreached`:n?`found`:`missing`;return Z(`li`,{"data-state":r,children:[Z(Q,{name:`arrow`}),Z(`div`,{children:[Z(`small`,{children:W(`route-${t}`)}),Z(`code`,{children:e}),Z(`span`,{children:[n!==null&&Z(Q,{name:n?`allowed`:`blocked`}),W(`route-${r}`)]})]})]})}function _h({group:e}){return Z(`li`,{class:e.ignored?`muted`:`is-read`,children:[Z(`code`,{children:[`User-agent: `,e.agent,e.agents>1&&` +${e.agents-1}`]}),Z(`span`,{children:W(`fate-${e.ignored??`read`}`)}),Z(nm,{line:e.first_line})]})}function eg({overview:e}){let{report:t,size_limit:n,cut_line:r}=e,i=e=>`${100*e/Math.max(n,t.bytes)}%`,a=t.bytes-t.ignored_bytes;return Z(`div`,{class:`gauge`,children:[Z(`div`,{class:`gauge-track`,children:[Z(`span`,{class:`gauge-read`,style:{width:i(a)}}),t.ignored_bytes>0&&Z(`span`,{class:`gauge-lost`,style:{width:i(t.ignored_bytes)}})]}),Z(`p`,{children:[Z(`span`,{children:W(`gauge-read`,{size:mc(a)})}),t.ignored_bytes>0?Z(`strong`,{class:`blocked`,children:[W(t.at_least?`gauge-lost-at-least`:`gauge-lost`,{size:mc(t.ignored_bytes)}),` `,r&&Z(nm,{line:r})]}):Z(`span`,{children:W(`gauge-limit`,{size:mc(n)})})]})]})}function tg({overview:e}){return Z(th,{id:`about-read`,title:W(`read-title`),guide:`mistakes`,children:[Z(eh,{number:4}),Z(`ul`,{class:`figures`,children:[`groups`,`rules`,`sitemaps`].map(t=>Z(`li`,{children:[Z(`b`,{children:pc(e[t])}),` `,W(`read-${t}`,{count:e[t]})]}))}),Z(eg,{overview:e}),Z(ng,{})]})}function ng(){if(!ad.value)return null;let e=ad.value.length;return e===0?Z(`p`,{class:`muted`,children:W(`read-findings`,{count:e})}):Z(b,{children:[Z(`ul`,{class:`brief-findings`,children:ad.value.slice(0,3).map(({severity:e,title:t,line:n})=>Z(`li`,{children:[Z(`span`,{class:`tag ${e}`,children:[Z(Q,{name:e}),W(`severity-${e}`)]}),Z(`p`,{children:Z($,{text:t})}),n&&Z(nm,{line:n})]}))}),Z(`button`,{type:`button`,class:`button show-more`,onClick:()=>{uf(`issues`),scrollTo({top:0})},children:W(`read-findings`,{count:e})})]})}function rg({overview:e,groups:t,story:n}){let{report:r}=e,{group:i,rule:a,verdict:o}=n.result,s=r.access===`rules`,c=r.status!==null||r.failure!==null,l=W(K.value?`draft`:`step-given`);return Z(`ol`,{class:`steps`,"aria-label":W(`steps`),children:[Z(ig,{name:`fetch`,result:r.status?`HTTP ${r.status}`:c?W(`step-no-answer`):l,children:c?W(`step-redirects`,{count:r.redirects.length}):W(`step-not-fetched`)}),Z(ig,{name:`read`,result:s?W(`step-rules`,{count:e.rules}):W(`step-no-file`),idle:!s,children:s&&`${W(`step-contents`,{groups:e.groups,maps:e.sitemaps})}, ${mc(r.bytes).replace(` `,`\xA0`)}`}),Z(ig,{name:`group`,result:i?.token??W(`step-no-group`),idle:!s,children:i?W(`via-${i.via}`):s&&t.agent}),Z(ig,{name:`decision`,result:a?W(`line`,{line:String(a.line)}):W(`verdict-${o}`),idle:!s,children:o!==`unknown`&&Z(ag,{})})]})}function ig(e){return Z(`li`,{id:`step-${e.name}`,children:Z(`button`,{type:`button`,disabled:e.idle,onClick:()=>{let t=document.getElementById(`about-${e.name}`);t?.focus({preventScroll:!0}),t?.scrollIntoView()},children:[Z(`span`,{class:`eyebrow`,children:[W(`step-${e.name}`),Z(Q,{name:`arrow`})]}),Z(`strong`,{children:e.result}),Z(`small`,{children:e.children})]})})}function ag(){let e=nd.value.value;return Z(b,{children:e&&W(`step-tally`,{allowed:e.totals.allowed,count:e.verdicts.length})})}function og({story:e}){let{verdict:t}=e.result;return Z(`div`,{class:`verdict`,id:`verdict`,"data-verdict":t,children:[Z(`span`,{class:`verdict-disc`,children:Z(Q,{name:t})}),Z(`div`,{role:`status`,children:[Z(`p`,{class:`verdict-word`,children:W(`verdict-${t}`)}),Z(`h2`,{children:Z($,{text:e.headline})})]}),Z(`p`,{class:`verdict-why`,children:Z($,{text:e.decision})}),Z(_m,{notes:e.notes})]})}function sg(){return lu.value?.kind===`invalid`?Z(dp,{icon:`edit`,title:W(`no-url-title`),children:Z(`p`,{children:Z($,{text:lu.value.message})})}):Z(dp,{icon:`enter`,title:W(`other-site-title`),children:[Z(`p`,{children:Z(`code`,{children:[uu.value?.site,`/robots.txt`]})}),Z(`p`,{children:W(`other-site-text`)}),Z(`button`,{type:`button`,class:`button primary`,onClick:of,children:W(`other-site-fetch`)})]})}var cg=[{id:`url`,Body:function(){let[e,t,n]=[_u.value,ed.value,td.value];if(!e||!t)return null;if(!n)return Z(sg,{});let r=e.report.access===`rules`,i=r&&e.cut_line!==null,a=!r||e.status.notes.length>0;return Z(b,{children:[Z(`div`,{class:`answer ${n.result.verdict}`,children:[Z(og,{story:n}),Z(rg,{overview:e,groups:t,story:n})]}),a&&Z(fh,{overview:e}),i&&Z(tg,{overview:e}),r&&Z(sh,{story:n}),r&&Z(hh,{groups:t}),r&&!i&&Z(tg,{overview:e}),!a&&Z(fh,{overview:e})]})}},{id:`issues`,Body:gm(()=>lm(()=>import(`./issues-OiYjjx_H.js`),__vite__mapDeps([0,1,2]))),Badge:function(){let[e,...t]=ad.value??[];return e?Z(`span`,{class:`badge ${e.severity}`,children:pc(t.length+1)}):null}},{id:`crawlers`,Body:gm(()=>lm(()=>import(`./crawlers-C66r-Fv_.js`),__vite__mapDeps([3,4,5])))},{id:`changes`,Body:gm(()=>lm(()=>import(`./changes-a_VdNC3A.js`),__vite__mapDeps([6,7]))),Badge:function(){return K.value&&Z(`span`,{class:`badge warning`,children:W(`draft`)})}},{id:`many`,Body:gm(()=>lm(()=>import(`./many-5q98INJM.js`),__vite__mapDeps([8,9,10,11])))},{id:`page`,Body:gm(()=>lm(()=>import(`./page-check-CxM1AAiw.js`),__vite__mapDeps([12,9,10,4,13])))},{id:`generator`,Body:gm(()=>lm(()=>import(`./generator-MyezMWGC.js`),__vite__mapDeps([14,1,15]))),alone:!0}];function lg(){let e=rt(null),t=async()=>{let{fragment:t,isWhole:n}=await pd(ef.value);if(!n)return e.current?.showModal();history.replaceState(ef.value,``,t),await up(location.href,`link-copied`,`link-in-address-bar`)},n=()=>e.current?.close();return Z(b,{children:[Z(`button`,{type:`button`,id:`share`,class:`button quiet`,"aria-label":W(`share`),onClick:t,children:[Z(Q,{name:`link`}),Z(`span`,{children:W(`share`)})]}),Z(`dialog`,{ref:e,"aria-labelledby":`too-large`,children:Z(`div`,{class:`stack`,children:[Z(`h2`,{id:`too-large`,children:W(`link-too-large-title`)}),Z(`p`,{children:W(`link-too-large-text`)}),Z(`div`,{class:`row`,children:[Z(`button`,{type:`button`,class:`button primary`,onClick:()=>{dl.value&&lp(`robots.txt`,dl.value.bytes),n()},children:[Z(Q,{name:`download`}),W(`download`)]}),Z(`button`,{type:`button`,class:`button`,onClick:n,children:W(`close`)})]})]})})]})}var ug={rules:[``,`file`],absent:[`note`,`note`],unreachable:[`error`,`error`],"no-such-host":[`warning`,`warning`],"not-fetched":[`warning`,`warning`]};function dg({overview:{report:e,status:t}}){let[n,r]=K.value?[`warning`,`edit`]:ug[e.access],i=G.value;return Z(`div`,{class:`status ${n}`,id:`status`,"data-access":e.access,children:[Z(Q,{name:r}),Z(`p`,{role:`status`,children:[Z(`strong`,{children:K.value?W(`draft-headline`):Z($,{text:t.headline})}),` `,Z(`span`,{children:K.value?W(`draft-cause`):Z($,{text:t.cause})})]}),i.kind===`site`&&Z(`button`,{type:`button`,class:`button quiet`,onClick:gl,children:[Z(Q,{name:`reset`}),W(`fetch-again`)]}),i.kind===`given`&&uu.value&&Z(`button`,{type:`button`,class:`button quiet`,onClick:of,children:[Z(Q,{name:`globe`}),W(`fetch-instead`)]}),i.kind===`example`&&Z(`span`,{class:`tag`,children:W(`example-tag`)}),Z(eh,{number:1})]})}function fg(){if(!_u.value)return Z(`div`,{class:`before-file`,children:Z(mg,{})});let e=X.value===`file`&&!ld.value,t=cg.find(e=>e.id===X.value)??cg[0],n=e||ld.value&&!t.alone,r=ld.value?cg:[cg[0],{id:sd},...cg.slice(1)];return Z(b,{children:[Z(dg,{overview:_u.value}),Z(`div`,{class:`tabs`,children:[Z(`nav`,{"aria-label":W(`views`),children:r.map(n=>Z(pg,{tab:n,isOpen:n.id===(e?sd:t.id)},n.id))}),Z(lg,{})]}),Z(`div`,{class:`workspace ${n&&!e?`split`:``}`,children:[!e&&Z(`div`,{class:`view stack`,id:`view-${t.id}`,children:Z(t.Body,{},t.id)}),Z(um,{hidden:!n})]})]})}function pg({tab:e,isOpen:t}){let n=rt(null);return nt(()=>{let e=n.current;t&&e&&e.parentElement?.scrollTo({left:e.offsetLeft-96})},[t]),Z(`button`,{type:`button`,ref:n,id:`tab-${e.id}`,"aria-current":t&&`page`,onClick:()=>uf(e.id),children:[W(`view-${e.id}`),e.Badge&&Z(e.Badge,{})]})}function mg(){let e=cl.value;if(ia.value===`failed`)return Z(mp,{});if(e?.state===`failed`){let t=e.error.code===`offline`;return Z(dp,{icon:`error`,tone:`error`,title:W(t?`offline-title`:`refused-title`),children:[!t&&Z(`p`,{lang:`en`,children:e.error.message}),Z(`p`,{children:W(`fetch-failed-text`)}),Z(`div`,{class:`row`,children:[Z(`button`,{type:`button`,class:`button primary`,onClick:gl,children:W(`try-again`)}),Z(`button`,{type:`button`,class:`button`,onClick:lf,children:W(`paste-file`)})]})]})}return e?.state===`fetching`?e.wait>0?Z(pp,{seconds:e.wait}):Z(dp,{title:W(`fetching-title`),children:[Z(`p`,{children:Z(`code`,{children:[ll.value,`/robots.txt`]})}),Z(`p`,{children:W(`fetching-text`)})]}):Z(fp,{})}function hg(){let e=cr(!1);return nt(()=>{let t=t=>{let n=!t.defaultPrevented&&t.dataTransfer?.types.includes(`Files`)===!0;if(e.value=n&&t.type===`dragover`,!n)return;t.preventDefault();let r=t.dataTransfer?.files[0];t.type===`drop`&&r&&cf(r)};for(let e of[`dragover`,`dragleave`,`drop`])addEventListener(e,t)},[e]),e.value?Z(`p`,{class:`drop-hint`,children:[Z(Q,{name:`upload`}),W(`drop-hint`)]}):null}L(()=>{document.documentElement.lang=U.value,document.documentElement.dataset.theme=cc.value,document.title=W(`page-title`)}),function(e,t){var n,r,i,a;M.__&&M.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=y(b,{children:[e]}),i=[],a=[],ie(t,t.__k,r||f,f,t.namespaceURI,r?null:t.firstChild?g.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,a),D(i,t.__k,a),t.__k.props.children=null}(Z(function(){return Z(b,{children:[Z(np,{}),Z(`main`,{class:`page`,children:[Z(ap,{}),Z(fg,{}),Z(rp,{}),Z(hg,{})]}),Z(ep,{})]})},{}),document.getElementById(`app`)),async function(){await rf(!0),addEventListener(`popstate`,()=>void rf(!1)),L(()=>{let[e,t]=[ef.value,fu.value&&X.value===`url`];clearTimeout(tf),tf=setTimeout(async()=>{let n=t?location.pathname:(await pd(e)).fragment;e===ef.value&&history.replaceState(t?null:e,``,n)},300)})}(),oa();export{rl as $,fd as A,su as B,sf as C,nf as D,df as E,rd as F,dl as G,q as H,_u as I,ll as J,K,td as L,hu as M,id as N,dd as O,ed as P,G as Q,nd as R,mf as S,b as St,cf as T,pu as U,Y as V,eu as W,pl as X,ul as Y,fl as Z,up as _,F as _t,rh as a,U as at,Z as b,e as bt,im as c,ra as ct,em as d,ta as dt,il as et,tm as f,cr as ft,fp as g,L as gt,dp as h,I as ht,ih as i,W as it,X as j,ud as k,nm as l,na as lt,mp as m,gt as mt,oh as n,pc as nt,th as o,gi as ot,hp as p,en as pt,_l as q,ah as r,mc as rt,_m as s,ea as st,eg as t,hc as tt,$ as u,_i as ut,lp as v,it as vt,ff as w,pf as x,tt as xt,Q as y,rt as yt,lu as z};