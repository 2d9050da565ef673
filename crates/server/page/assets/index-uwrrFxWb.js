const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/later-Dj1jpC62.js","assets/later-CjA9uVlB.css"])))=>i.map(i=>d[i]);
var j,or,cr,na,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,ee=Array.isArray,h=p.slice,g=Object.assign;function _(e){e&&e.parentNode&&e.remove()}function v(e,t,n,r,i){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:i||++or,__i:-1,__u:0};return!i&&j.vnode&&j.vnode(a),a}function y(e){return e.children}function b(e,t){this.props=e,this.context=t,this.__g=0}function te(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&te(e.__,e.__i+1)}function x(e){(8&e.__g||(e.__g|=8,na.push(e),a++))&&i==j.debounceRendering||((i=j.debounceRendering)||queueMicrotask)(S)}function S(){try{for(var e,t,n,r,s,c,l,u=1;na.length;)if(j.__k&&j.__k(),na.length>u&&na.sort(o),e=na.shift(),u=na.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,c=[],l=[],(n=g({constructor:d},t)).__v=t.__v+1,j.vnode&&j.vnode(n),ae(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,c,r||te(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,E(c,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(e){return e&&(n.__e=e.__e)})}finally{(a=na.length)&&(i||queueMicrotask)(S)}}function ne(e,t,n,r,i,a,o,s,c,l,u){var d,m,h,g,_,v,y,b=r.__k||p;for(ee(t)||(t=[t]),c=C(n,t,b,c,v=t.length),d=0;d<v;d++)(h=n.__k[d])!=null&&(m=~h.__i&&b[h.__i]||f,h.__i=d,y=ae(e,h,m,i,a,o,s,c,l,u),g=h.__e,(m.ref!=h.ref||8&m.__u)&&(m.ref&&ce(m.ref,null,h,m),h.ref&&u.push(h.ref,h.__c||g,h)),_||=g,!(4&h.__u)||h.__v&&c&&c==m.__e&&typeof h.type==`function`?typeof h.type==`function`&&y!==void 0?c=y:g&&(c=g.nextSibling):c=re(h,c,e,!m.__v),m.__&&(m.__=m.__e=null),h.__u&=-21);return n.__e=_,c}function C(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,h=n.length,g=h,_=0,b=0,x=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=x[a]=v(null,o):ee(o)?o=x[a]=v(y,{children:o}):o.constructor===d&&o.__b?o=x[a]=v(o.type,o.props,o.key,o.ref,o.__v):x[a]=o,c=a+_,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=w(o,n,c,g))&&(g--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?_--:l==c+1?_++:l!=c&&(l>c?_--:_++,b=1)):(~l||(i>h?_--:i<h&&_++),typeof o.type!=`function`&&(o.__u|=4))):x[a]=null;if(b){for(u=[],f=[],a=0;a<i;a++)if((o=x[a])&&16&o.__u){for(_=0,p=u.length;_<p;)u[m=_+p>>1]<o.__i?_=m+1:p=m;u[_]=o.__i,f[a]=_+1}for(_=u.length;a--;)f[a]&&(f[a]==_?_--:x[a].__u|=4)}if(g)for(a=0;a<h;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=te(s)),le(s,s));return r}function re(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=re(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=te(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function w(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function T(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ie(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||T(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||T(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=function(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[s]==null)t[s]=l++;else if(t[s]<this.__a[e])return;return n(j.event?j.event(t):t)}}}(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ae(e,t,n,r,i,a,o,s,c,l){var u,ee,v,x,S,C,re,w,T,ae,E,ce,de,D,fe,pe,O,me,k=t.type;if(t.constructor!==d)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,ee=a=[],u.nodeType==8?s=oe(u,a):a.push(u),s=a[0]||s),(u=j.__b)&&u(t);e:if(typeof k==`function`){v=o.length;try{if(w=t.props,T=(u=k.prototype)&&u.render,ae=(u=k.contextType)&&r[u.__c],E=u?ae?ae.props.value:u.__:r,(x=n.__c)?(t.__c=x,2&x.__g&&(x.__g|=1)):(T?t.__c=x=new k(w,E):(t.__c=x=new b(w,E),x.constructor=k,x.render=ue),ae&&ae.sub(x),x.state||(x.state={}),x.__n=r,x.__g|=8,x.__h=[],x.__k=[]),T&&(x.__s||(x.__s=x.state),k.getDerivedStateFromProps&&(x.__s==x.state&&(x.__s=g({},x.__s)),g(x.__s,k.getDerivedStateFromProps(w,x.__s)))),S=x.props,C=x.state,x.__v=t,n.__c){if(w!==S&&T&&!k.getDerivedStateFromProps&&x.componentWillReceiveProps&&x.componentWillReceiveProps(w,E),t.__v==n.__v&&!(8&x.__g)||!(4&x.__g)&&x.shouldComponentUpdate&&!1===x.shouldComponentUpdate(w,x.__s,E)){t.__v!=n.__v&&(x.props=w,x.state=x.__s,x.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(e){e&&(e.__=t)}),p.push.apply(x.__h,x.__k),x.__k=[],x.__h.length&&o.push(x),s=te(n);break e}x.componentWillUpdate&&x.componentWillUpdate(w,x.__s,E),T&&x.componentDidUpdate&&x.__h.push(function(){x.componentDidUpdate(S,C,re)})}else T&&!k.getDerivedStateFromProps&&x.componentWillMount&&x.componentWillMount(),T&&x.componentDidMount&&x.__h.push(x.componentDidMount);x.context=E,x.props=w,x.__P=e,x.__g&=-5,ce=j.__r,de=T?1:25;do x.__g&=-9,ce&&ce(t),u=x.render(x.props,x.state=x.__s,x.context);while(8&x.__g&&--de);T&&(p.push.apply(x.__h,x.__k),x.__k=[]),x.state=x.__s,x.getChildContext&&(r=g({},r,x.getChildContext())),T&&n.__c&&x.getSnapshotBeforeUpdate&&(re=x.getSnapshotBeforeUpdate(S,C)),D=u&&u.type===y&&u.key==null?u.props.children:u,w.__P&&(u=s,i=(e=w.__P).namespaceURI,c=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(e){e&&le(e,e)}),n.__k=null),s=n.__k&&te(n,0)),s=ne(e,D,t,n,r,i,a,o,s,c,l),w.__P&&(t.__e=null,s=u),t.__u&=-161,ee&&ee.some(_),x.__h.length&&o.push(x),1&x.__g&&(x.__g&=-4)}catch(e){if(o.length=v,t.__v=null,c||a){if(e&&e.then){if(t.__u|=128|c,a){for(~(O=a.indexOf(s||void 0))||(O=a.length);(me=a[O-1])&&me.nodeType==8;)O--;for(;O<a.length;O++)if(me=a[O]){if(a[O]=null,fe){if(me==pe)break}else{if(me.nodeType!=8)break;me.data.startsWith(`$s`)&&(pe=oe(fe=me))}}}if(!fe){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;fe=s}(u=oe(fe=t.__c.__z||(t.__c.__z=fe)))?(t.__e=fe,s=u):t.__e=s,s&&=s.nextSibling}else a&&a.some(_)}else t.__e=n.__e;t.__k||=n.__k||[],t.__k.some(function(e){e&&(e.__=t)}),e&&e.then||se(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),j.__e(e,t,n)}}else s=t.__e=function(e,t,n,r,i,a,o,s,c,l){var u,d,p,ee,g,v,y,b,x=n.props||f,S=t.props,C=t.type;if(C==`svg`?i=`http://www.w3.org/2000/svg`:C==`math`?i=`http://www.w3.org/1998/Math/MathML`:i||=`http://www.w3.org/1999/xhtml`,a){for(u=0;u<a.length;u++)if((g=a[u])&&(C?g.localName==C:g.nodeType==3)){e=g,a[u]=null;break}}if(!e){if(b=l.ownerDocument||document,!C)return b.createTextNode(S);e=b.createElementNS(i,C,S.is?S:l),s&&=(j.__m&&j.__m(t,a),!1),a=null}if(C){if(l=C==`template`&&e.content||e,a=C==`textarea`&&S.defaultValue!=null?null:a&&h.call(l.childNodes),!s&&a)for(x={},u=0;u<e.attributes.length;u++)x[(g=e.attributes[u]).name]=g.value;for(u in x)g=x[u],u==`dangerouslySetInnerHTML`?p=g:u==`children`||u in S||u==`value`&&`defaultValue`in S||u==`checked`&&`defaultChecked`in S||ie(e,u,null,g,i);for(u in S)g=S[u],u==`children`?ee=g:u==`dangerouslySetInnerHTML`?d=g:u==`value`?v=g:u==`checked`?y=g:s&&typeof g!=`function`||x[u]===g||ie(e,u,g,x[u],i);d?(s||p&&(d.__html==p.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(p&&(e.textContent=``),(C==`foreignObject`||i==`http://www.w3.org/1998/Math/MathML`&&m.test(C))&&(i=`http://www.w3.org/1999/xhtml`),ne(l,ee,t,n,r,i,a,o,a?a[0]:n.__k&&te(n,0),s,c),a&&a.some(_)),s&&C!=`textarea`||(u=`value`,C==`progress`&&v==null?e.removeAttribute(u):v==null||v===e[u]&&(C!=`progress`||v)||ie(e,u,v,x[u],i),u=`checked`,y!=null&&y!=e[u]&&ie(e,u,y,x[u],i))}else x===S||s&&e.data==S||(e.data=S);return e}(n.__e,t,n,r,i,a,o,c,l,e);return(u=j.diffed)&&u(t),s}function oe(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function se(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(se))}function E(e,t,n){for(var r=0;r<n.length;)ce(n[r++],n[r++],n[r++]);j.__c&&j.__c(t,e),e.some(function(t){try{e=t.__h,t.__h=[],e.some(function(e){e.call(t)})}catch(e){j.__e(e,t.__v)}})}function ce(e,t,n,r){try{typeof e==`function`?t?t.__x=e(t)||1:(r&&=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==`function`?t():e(null)):e.current=t}catch(e){j.__e(e,n)}}function le(e,t,n){var r,i,a,o;if(j.unmount&&j.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ce(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(e){j.__e(e,t)}r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&le(r[o],t,typeof e.type!=`function`||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=oe(r,a=[]))&&(r==e.__e&&a.some(_),_(i),_(r)),_(e.__e)),e.__e=e.__c=e.__=null}function ue(e,t,n){return this.constructor(e,n)}j={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},or=0,cr=function(e){return e!=null&&e.constructor===d},b.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=g({},this.state)),typeof e==`function`&&(e=e(g({},n),this.props)),e&&(g(n,e),this.__v&&(t&&this.__k.push(t),x(this)))},b.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),x(this))},b.prototype.render=y,na=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={};var de,D,fe,pe=Object.is,O=0,me=[],k=[],A=j,he=A.__r,ge=A.diffed,_e=A.__c,et=A.unmount;function tt(e){var t=de++;A.__h&&A.__h(D,t,O||e),O=0;var n=D.__H||(D.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function nt(e){return O=1,function(e,t,n){var r,i=tt(2);return i.t=e,i.__c||(i.__=[ht(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);pe(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,pe(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}(ht,e)}function rt(e,t){var n=tt(3);!A.__s&&mt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function it(e,t){var n=tt(4);!A.__s&&mt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function at(e){return O=5,ot(function(){return{current:e}},[])}function ot(e,t){var n=tt(7);return mt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function st(e){for(var t,n=[],r=function(){try{ft(t)}catch(r){e?A.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=k.shift();)r();k=n}function ct(){var e;do for(st(1);e=me.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ft),t.__h.some(pt),t.__h=[]}catch(n){t.__h=[],A.__e(n,e.__v)}}while(k.length)}A.__k=st,A.__r=function(e){he&&he(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(ft),n.__h.some(pt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),D=t,de=0},A.diffed=function(e){ge&&ge(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&dt(me.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),D=null},A.__c=function(e,t){t.some(function(e){try{e.__h.some(ft),e.__h=e.__h.filter(function(e){return!e.__||pt(e)})}catch(t){e.__h=[function(){throw t}]}}),_e&&_e(e,t)},A.unmount=function(e){et&&et(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,dt(k.push(r))}else ft(r)}catch(e){t=e}}),r.__H=void 0,t&&A.__e(t,r.__v))};var lt=typeof requestAnimationFrame==`function`;function ut(e){var t=function(){clearTimeout(n),lt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=lt&&requestAnimationFrame(t)}function dt(e){e!=1&&fe==A.requestAnimationFrame||((fe=A.requestAnimationFrame)||ut)(ct)}function ft(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function pt(e){e.__c=e.__()}function mt(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!pe(t,e[n])})}function ht(e,t){return typeof t==`function`?t(e):t}var e=Symbol.for(`preact-signals`);function gt(){if(rn>1)rn--;else{var e,t=!1;for((function(){var e=cn;for(cn=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();nn!==void 0;){var n=nn;for(nn=void 0,an++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&dn(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(an=0,rn--,t)throw e}}function _t(e){if(rn>0)return e();sn=++on,rn++;try{return e()}finally{gt()}}var en,M=void 0;function tn(e){var t=M,n=en;en=M=void 0;try{return e()}finally{M=t,en=n}}var nn=void 0,rn=0,an=0,on=0,sn=0,cn=void 0,ln=0;function un(e){if(M!==void 0){var t=e.n;if(t===void 0||t.t!==M)return t={i:0,S:e,p:M.s,n:void 0,t:M,e:void 0,x:void 0,r:t},M.s!==void 0&&(M.s.n=t),M.s=t,e.n=t,32&M.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=M.s,t.n=void 0,M.s.n=t,M.s=t),t}}function N(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}function P(e,t){return new N(e,t)}function dn(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function fn(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function pn(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function mn(e,t){N.call(this,void 0,t),this.x=e,this.s=void 0,this.g=ln-1,this.f=4}function F(e,t){return new mn(e,t)}function hn(e){var t=e.j;if(e.j=void 0,typeof t==`function`){rn++;var n=M;M=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,gn(e),t}finally{M=n,gt()}}}function gn(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,hn(e)}function _n(e){if(M!==this)throw Error(`Out-of-order effect`);pn(this),M=e,this.f&=-2;try{8&this.f&&gn(this)}finally{gt()}}function er(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,en&&en.push(this)}N.prototype.brand=e,N.prototype.h=function(){return!0},N.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?tn(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},N.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&tn(function(){var e;(e=t.Z)==null||e.call(t)}))}},N.prototype.subscribe=function(e){var t=this;return tr(function(){var n=t.value;tn(function(){return e(n)})},{name:`sub`})},N.prototype.valueOf=function(){return this.value},N.prototype.toString=function(){return this.value+``},N.prototype.toJSON=function(){return this.value},N.prototype.peek=function(){var e=this;return tn(function(){return e.value})},Object.defineProperty(N.prototype,"value",{get:function(){var e=un(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(an>100)throw Error(`Cycle detected`);{let e=this;rn!==0&&an===0&&e.l!==sn&&(e.l=sn,cn={S:e,v:e.v,i:e.i,o:cn})}this.v=e,this.i++,ln++,rn++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{gt()}}}}),mn.prototype=new N,mn.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===ln))return!0;if(this.g=ln,this.f|=1,this.i>0&&!dn(this))return this.f&=-2,!0;var e=M;try{fn(this),M=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return M=e,pn(this),this.f&=-2,!0},mn.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}N.prototype.S.call(this,e)},mn.prototype.U=function(e){if(this.t!==void 0&&(N.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},mn.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(mn.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=un(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}}),er.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},er.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,hn(this),fn(this),rn++;var e=M;return M=this,_n.bind(this,e)},er.prototype.N=function(){2&this.f||(this.f|=2,this.u=nn,nn=this)},er.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||gn(this)},er.prototype.dispose=function(){this.d()};function tr(e,t){var n=new er(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var nr,rr,ir=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,ar=[];function t(e,t){j[e]=t.bind(null,j[e]||function(){})}function sr(e){if(rr){var t=rr;rr=void 0,t()}rr=e&&e.S()}function n(e){var t=this,n=e.data,r=ur(n);r.name=`ReactiveDom`,r.value=n;var i=ot(function(){for(var e=t,n=t.__v;n=n.__;)if(n.__c){n.__c.__$f|=4;break}var i=F(function(){var e=r.value.value;return e===0?0:!0===e?``:e||``}),a=F(function(){return!Array.isArray(i.value)&&!cr(i.value)}),o=tr(function(){if(this.N=pr,a.value){var t=i.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),s=t.__$u.d;return t.__$u.d=function(){o(),s.call(this)},[a,i]},[]),a=i[0],o=i[1];return a.value?o.peek():o.value}function lr(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=P(n);return{o:function(e,t){a.value=e,r=t},d:tr(function(){this.N=pr;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}tr(function(){nr=this.N})(),n.displayName=`ReactiveTextNode`,Object.defineProperties(N.prototype,{constructor:{configurable:!0,value:function(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?h.call(arguments,2):n),v(e,o,r,i,null)}(y,null).constructor},type:{configurable:!0,value:n},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),t(`__b`,function(e,t){if(sr(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof N&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),t(`__r`,function(e,t){if(e(t),t.type!==y){sr();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return tr(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;ir&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),sr(n)}}),t(`__e`,function(e,t,n,r){sr(),e(t,n,r)}),t(`diffed`,function(e,t){sr();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=lr(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)}),t(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),t(`__k`,function(e){return tn(e)}),t(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),b.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function ur(e,t){return ot(function(){return P(e,t)},[])}var dr=function(e){queueMicrotask(function(){queueMicrotask(e)})};function fr(){_t(function(){for(var e;e=ar.shift();)nr.call(e)})}function pr(){ar.push(this)===1&&(j.requestAnimationFrame||dr)(fr)}var mr=`/assets/whybot_bg-C_qBYKTj.wasm`,hr=class{__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,ei.unregister(this),e}free(){let e=this.__destroy_into_raw();z.__wbg_pagecheck_free(e,0)}addFile(e,t){ri(t,_r);let n=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),r=R,i=z.pagecheck_addFile(this.__wbg_ptr,n,r,t.__wbg_ptr);if(i[1])throw ci(i[0])}constructor(e,t,n){let r,i,a,o,s,c;try{r=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),i=R,a=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=L(n,z.__wbindgen_malloc,z.__wbindgen_realloc),c=R}catch(e){throw s&&z.__wbindgen_free(s,+c,1),a&&z.__wbindgen_free(a,+o,1),r&&z.__wbindgen_free(r,+i,1),e}let l=z.pagecheck_new(r,i,a,o,s,c);return this.__wbg_ptr=l,ei.register(this,this.__wbg_ptr,this),this}originsNeeded(e){let t,n;try{let a=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=z.pagecheck_originsNeeded(this.__wbg_ptr,a,o);var r=s[0],i=s[1];if(s[3])throw i=r=0,ci(s[2]);return t=r,n=i,I(r,i)}finally{z.__wbindgen_free(t,n,1)}}report(e){let t,n;try{let a=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=z.pagecheck_report(this.__wbg_ptr,a,o);var r=s[0],i=s[1];if(s[3])throw i=r=0,ci(s[2]);return t=r,n=i,I(r,i)}finally{z.__wbindgen_free(t,n,1)}}};Symbol.dispose&&(hr.prototype[Symbol.dispose]=hr.prototype.free);var gr=class{__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,ti.unregister(this),e}free(){let e=this.__destroy_into_raw();z.__wbg_reader_free(e,0)}allowsEach(e){let t=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),n=R,r=z.reader_allowsEach(this.__wbg_ptr,t,n);var i=ii(r[0],r[1]).slice();return z.__wbindgen_free(r[0],+r[1],1),i}groups(e){let t,n;try{let r=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),i=R,a=z.reader_groups(this.__wbg_ptr,r,i);return t=a[0],n=a[1],I(a[0],a[1])}finally{z.__wbindgen_free(t,n,1)}}constructor(e,t,n){ri(e,_r);let r,i,a,o;try{r=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),i=R,a=L(n,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R}catch(e){throw a&&z.__wbindgen_free(a,+o,1),r&&z.__wbindgen_free(r,+i,1),e}let s=z.reader_new(e.__wbg_ptr,r,i,a,o);return this.__wbg_ptr=s,ti.register(this,this.__wbg_ptr,this),this}story(e,t){let n,r;try{let o,s,c,l;try{o=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),s=R,c=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),l=R}catch(e){throw c&&z.__wbindgen_free(c,+l,1),o&&z.__wbindgen_free(o,+s,1),e}let u=z.reader_story(this.__wbg_ptr,o,s,c,l);var i=u[0],a=u[1];if(u[3])throw a=i=0,ci(u[2]);return n=i,r=a,I(i,a)}finally{z.__wbindgen_free(n,r,1)}}};Symbol.dispose&&(gr.prototype[Symbol.dispose]=gr.prototype.free);var _r=class e{static __wrap(t){let n=Object.create(e.prototype);return n.__wbg_ptr=t,ni.register(n,n.__wbg_ptr,n),n}__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,ni.unregister(this),e}free(){let e=this.__destroy_into_raw();z.__wbg_robotsfile_free(e,0)}static answered(t,n,r){let i=+n,a,o,s,c;try{a=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=si(r,z.__wbindgen_malloc),c=R}catch(e){throw s&&z.__wbindgen_free(s,+c,1),a&&z.__wbindgen_free(a,+o,1),e}let l=z.robotsfile_answered(a,o,i,s,c);return e.__wrap(l)}changes(t,n){let r,i;try{ri(t,e);let a=L(n,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=z.robotsfile_changes(this.__wbg_ptr,t.__wbg_ptr,a,o);return r=s[0],i=s[1],I(s[0],s[1])}finally{z.__wbindgen_free(r,i,1)}}crawlers(e,t){let n,r;try{let i,a,o,s;try{i=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),a=R,o=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),s=R}catch(e){throw o&&z.__wbindgen_free(o,+s,1),i&&z.__wbindgen_free(i,+a,1),e}let c=z.robotsfile_crawlers(this.__wbg_ptr,i,a,o,s);return n=c[0],r=c[1],I(c[0],c[1])}finally{z.__wbindgen_free(n,r,1)}}edited(e){let t=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),n=R,r=z.robotsfile_edited(this.__wbg_ptr,t,n);if(r[3])throw ci(r[2]);var i=ii(r[0],r[1]).slice();return z.__wbindgen_free(r[0],+r[1],1),i}static fetched(t,n){let r,i,a,o;try{r=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),i=R,a=si(n,z.__wbindgen_malloc),o=R}catch(e){throw a&&z.__wbindgen_free(a,+o,1),r&&z.__wbindgen_free(r,+i,1),e}let s=z.robotsfile_fetched(r,i,a,o);if(s[2])throw ci(s[1]);return e.__wrap(s[0])}fixEffect(e,t){let n,r;try{let i=+e,a=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=z.robotsfile_fixEffect(this.__wbg_ptr,i,a,o);return n=s[0],r=s[1],I(s[0],s[1])}finally{z.__wbindgen_free(n,r,1)}}fixed(e){let t=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),n=R,r=z.robotsfile_fixed(this.__wbg_ptr,t,n);if(r[3])throw ci(r[2]);var i=ii(r[0],r[1]).slice();return z.__wbindgen_free(r[0],+r[1],1),i}generate(e,t,n){let r,i;try{let s=+t,c,l,u,d;try{c=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),l=R,u=L(n,z.__wbindgen_malloc,z.__wbindgen_realloc),d=R}catch(e){throw u&&z.__wbindgen_free(u,+d,1),c&&z.__wbindgen_free(c,+l,1),e}let f=z.robotsfile_generate(this.__wbg_ptr,c,l,s,u,d);var a=f[0],o=f[1];if(f[3])throw o=a=0,ci(f[2]);return r=a,i=o,I(a,o)}finally{z.__wbindgen_free(r,i,1)}}static given(t,n){let r,i,a,o;try{r=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),i=R,a=si(n,z.__wbindgen_malloc),o=R}catch(e){throw a&&z.__wbindgen_free(a,+o,1),r&&z.__wbindgen_free(r,+i,1),e}let s=z.robotsfile_given(r,i,a,o);return e.__wrap(s)}issues(e){let t,n;try{let r=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),i=R,a=z.robotsfile_issues(this.__wbg_ptr,r,i);return t=a[0],n=a[1],I(a[0],a[1])}finally{z.__wbindgen_free(t,n,1)}}overview(e,t){let n,r;try{let i=+e,a=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=z.robotsfile_overview(this.__wbg_ptr,i,a,o);return n=s[0],r=s[1],I(s[0],s[1])}finally{z.__wbindgen_free(n,r,1)}}sitemaps(){let e,t;try{let n=z.robotsfile_sitemaps(this.__wbg_ptr);return e=n[0],t=n[1],I(n[0],n[1])}finally{z.__wbindgen_free(e,t,1)}}text(){let e,t;try{let n=z.robotsfile_text(this.__wbg_ptr);return e=n[0],t=n[1],I(n[0],n[1])}finally{z.__wbindgen_free(e,t,1)}}tokens(e,t){let n,r;try{let i=z.robotsfile_tokens(this.__wbg_ptr,e,t);return n=i[0],r=i[1],I(i[0],i[1])}finally{z.__wbindgen_free(n,r,1)}}verdicts(e,t){let n,r;try{let o,s,c,l;try{o=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),s=R,c=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),l=R}catch(e){throw c&&z.__wbindgen_free(c,+l,1),o&&z.__wbindgen_free(o,+s,1),e}let u=z.robotsfile_verdicts(this.__wbg_ptr,o,s,c,l);var i=u[0],a=u[1];if(u[3])throw a=i=0,ci(u[2]);return n=i,r=a,I(i,a)}finally{z.__wbindgen_free(n,r,1)}}};Symbol.dispose&&(_r.prototype[Symbol.dispose]=_r.prototype.free);var ei=typeof FinalizationRegistry>`u`?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(e=>z.__wbg_pagecheck_free(e,1)),ti=typeof FinalizationRegistry>`u`?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(e=>z.__wbg_reader_free(e,1)),ni=typeof FinalizationRegistry>`u`?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(e=>z.__wbg_robotsfile_free(e,1));function ri(e,t){if(!(e instanceof t))throw Error(`expected instance of ${t.name}`)}function ii(e,t){return e>>>=0,oi().subarray(+e,+e+t)}function I(e,t){var n;if(e>>>=0,t<=12){let n=oi(),r=e+t,i=``,a=e;for(;a+4<=r;a+=4){let e=n[a],t=n[a+1],r=n[a+2],o=n[a+3];if((e|t|r|o)>127)break;i+=String.fromCharCode(e,t,r,o)}for(;a<r&&!(n[a]>127);a++)i+=String.fromCharCode(n[a]);if(a===r)return i}return n=oi().subarray(e,e+t),(di+=n.length)>=ui&&((li=new TextDecoder(`utf-8`,{ignoreBOM:!0})).decode(),di=n.length),li.decode(n)}var ai=null;function oi(){return(ai===null||ai.byteLength===0)&&(ai=new Uint8Array(z.memory.buffer)),ai}function si(e,t){let n=t(+e.length,1)>>>0;return oi().set(e,+n),R=e.length,n}function L(e,t,n){if(n===void 0){let n=fi.encode(e),r=t(n.length,1)>>>0;return oi().subarray(r,r+n.length).set(n),R=n.length,r}let r=e.length,i=t(r,1)>>>0,a=oi(),o=0;for(;o<r;o++){let t=e.charCodeAt(o);if(t>127)break;a[i+o]=t}if(o!==r){o!==0&&(e=e.slice(o)),i=n(i,r,r=o+e.length*3,1)>>>0;let t=oi().subarray(i+o,i+r),a=fi.encodeInto(e,t);o+=a.written,i=n(i,r,o,1)>>>0}return R=o,i}function ci(e){let t=z.__wbindgen_externrefs.get(e);return z.__externref_table_dealloc(e),t}var li=new TextDecoder(`utf-8`,{ignoreBOM:!0});li.decode();var ui=0x7ff00000,di=0,fi=new TextEncoder;`encodeInto`in fi||(fi.encodeInto=function(e,t){let n=fi.encode(e);return t.set(n),{read:e.length,written:n.length}});var R=0,z;async function pi(e,t){if(typeof Response==`function`&&e instanceof Response){if(!e.ok)throw Error(`failed to fetch Wasm: ${e.status} ${e.statusText} fetching '${e.url}'`);if(typeof WebAssembly.instantiateStreaming==`function`)try{return await WebAssembly.instantiateStreaming(e,t)}catch(t){if(n(e.type)&&e.headers.get(`Content-Type`)!==`application/wasm`)console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n",t);else throw t}let r=await e.arrayBuffer();return await WebAssembly.instantiate(r,t)}{let n=await WebAssembly.instantiate(e,t);return n instanceof WebAssembly.Instance?{instance:n,module:e}:n}function n(e){switch(e){case`basic`:case`cors`:case`default`:return!0}return!1}}var mi;async function hi(e){return z===void 0?(mi===void 0&&(mi=gi(e)).catch(()=>{mi=void 0}),mi):z}async function gi(e){e!==void 0&&(Object.getPrototypeOf(e)===Object.prototype?{module_or_path:e}=e:console.warn(`using deprecated parameters for the initialization function; pass a single object instead`));let t={__proto__:null,"./whybot_bg.js":{__proto__:null,__wbg_Error_02b8ce375795f720:function(e,t){return Error(I(e,t))},__wbg___wbindgen_throw_5fdf39e2e70b75b3:function(e,t){throw Error(I(e,t))},__wbindgen_init_externref_table:function(){let e=z.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}};(typeof e==`string`||typeof Request==`function`&&e instanceof Request||typeof URL==`function`&&e instanceof URL)&&(e=fetch(e));let{instance:n,module:r}=await pi(await e,t);return function(e,t){return z=e.exports,ai=null,z.__wbindgen_start(),z}(n,r)}async function _i(e){await hi({module_or_path:e})}function ea(e,t){let n=JSON.parse(function(e,t){let n,r;try{let i,a,o,s;try{i=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),a=R,o=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),s=R}catch(e){throw o&&z.__wbindgen_free(o,+s,1),i&&z.__wbindgen_free(i,+a,1),e}let c=z.address(i,a,o,s);return n=c[0],r=c[1],I(c[0],c[1])}finally{z.__wbindgen_free(n,r,1)}}(e,t));return n.kind===`site`?URL.canParse(n.site)?{...n,site:new URL(n.site).origin}:{kind:`invalid`,message:function(e,t){let n,r;try{let i,a,o,s;try{i=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),a=R,o=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),s=R}catch(e){throw o&&z.__wbindgen_free(o,+s,1),i&&z.__wbindgen_free(i,+a,1),e}let c=z.badHost(i,a,o,s);return n=c[0],r=c[1],I(c[0],c[1])}finally{z.__wbindgen_free(n,r,1)}}(e,t)}:n}function ta(e,t,n){return function(e,t,n){let r,i;try{let a,o,s,c,l,u;try{a=L(e,z.__wbindgen_malloc,z.__wbindgen_realloc),o=R,s=L(t,z.__wbindgen_malloc,z.__wbindgen_realloc),c=R,l=L(n,z.__wbindgen_malloc,z.__wbindgen_realloc),u=R}catch(e){throw l&&z.__wbindgen_free(l,+u,1),s&&z.__wbindgen_free(s,+c,1),a&&z.__wbindgen_free(a,+o,1),e}let d=z.term(a,o,s,c,l,u);return r=d[0],i=d[1],I(d[0],d[1])}finally{z.__wbindgen_free(r,i,1)}}(e,t,n)}function r(e,t){return e.edited(JSON.stringify(t))}function ra(e,t,n){return JSON.parse(e.tokens(t,n))}function ia(e){return JSON.parse(e.sitemaps())}function aa(e){let t=new hr(`*`,`auto`,`en`),n=JSON.parse(t.originsNeeded(JSON.stringify(e)));return t.free(),n}var B=P(`loading`),oa;function sa(){return oa??=ca()}async function ca(){try{let e=await WebAssembly.compileStreaming(fetch(mr));return await _i(e),B.value=`ready`,e}catch(e){throw B.value=`failed`,e}}var la=class{constructor(e){this.value=e}valueOf(){return this.value}},V=class extends la{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},ua=class extends la{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},da=class e extends la{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof la)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof la&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},fa=100,pa=`⁨`,ma=`⁩`;function ha(e,t,n){return n===t||n instanceof ua&&t instanceof ua&&n.value===t.value||t instanceof ua&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function ga(e,t,n){return t[n]?so(e,t[n].value):(e.reportError(RangeError(`No default`)),new V)}function _a(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=eo(e,i.value):n.push(eo(e,i));return{positional:n,named:r}}function eo(e,t){switch(t.type){case`str`:return t.value;case`num`:return new ua(t.value,{minimumFractionDigits:t.precision});case`var`:return to(e,t);case`mesg`:return no(e,t);case`term`:return ro(e,t);case`func`:return io(e,t);case`select`:return ao(e,t);default:return new V}}function to(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new V(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new V(`$${t}`);if(n instanceof la)return n;switch(typeof n){case`string`:return n;case`number`:return new ua(n);case`object`:if(da.supportsValue(n))return new da(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new V(`$${t}`)}}function no(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new V(t);if(n){let i=r.attributes[n];return i?so(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new V(`${t}.${n}`))}return r.value?so(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new V(t))}function ro(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new V(i);if(n){let t=a.attributes[n];if(t){e.params=_a(e,r).named;let n=so(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new V(`${i}.${n}`)}e.params=_a(e,r).named;let o=so(e,a.value);return e.params=null,o}function io(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new V(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new V(`${t}()`);try{let t=_a(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new V(`${t}()`)}}function ao(e,{selector:t,variants:n,star:r}){let i=eo(e,t);if(i instanceof V)return ga(e,n,r);for(let t of n)if(ha(e,i,eo(e,t.key)))return so(e,t.value);return ga(e,n,r)}function oo(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new V;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>fa)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${fa}`);r&&n.push(pa),n.push(eo(e,i).toString(e)),r&&n.push(ma)}return e.dirty.delete(t),n.join(``)}function so(e,t){return typeof t==`string`?e.bundle._transform(t):oo(e,t)}var co=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function lo(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var uo=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function fo(e,t){let n=e[0];if(n instanceof V)return new V(`NUMBER(${n.valueOf()})`);if(n instanceof ua)return new ua(n.valueOf(),{...n.opts,...lo(t,uo)});if(n instanceof da)return new ua(n.toNumber(),{...lo(t,uo)});throw TypeError(`Invalid argument to NUMBER`)}var po=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function mo(e,t){let n=e[0];if(n instanceof V)return new V(`DATETIME(${n.valueOf()})`);if(n instanceof da||n instanceof ua)return new da(n,lo(t,po));throw TypeError(`Invalid argument to DATETIME`)}var ho=new Map,go=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){var i,a;this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:fo,DATETIME:mo,...t},this._useIsolating=n,this._transform=r,this._intls=(i=Array.isArray(e)?e.join(` `):e,(a=ho.get(i))===void 0&&(a=new Map,ho.set(i,a)),a)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new co(this,n,t);try{return oo(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new V().toString(r);throw e}}},_o=/^(-?[a-zA-Z][\w-]*) *= */gm,es=/\.([a-zA-Z][\w-]*) *= */y,ts=/\*?\[/y,ns=/(-?[0-9]+(?:\.([0-9]+))?)/y,rs=/([a-zA-Z][\w-]*)/y,is=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,as=/^[A-Z][A-Z0-9_-]*$/,os=/([^{}\n\r]+)/y,ss=/([^\\"\n\r]*)/y,cs=/\\([\\"])/y,ls=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,us=/^\n+/,ds=/ +$/,fs=/ *\r?\n/g,ps=/( *)$/,ms=/{\s*/y,hs=/\s*}/y,gs=/\[\s*/y,_s=/\s*] */y,ec=/\s*\(\s*/y,tc=/\s*->\s*/y,nc=/\s*:\s*/y,rc=/\s*,?\s*/y,ic=/\s+/y,ac=class{constructor(e){this.body=[],_o.lastIndex=0;let t=0;for(;;){let n=_o.exec(e);if(n===null)break;t=_o.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=c(),r=function(){let e=Object.create(null);for(;n(es);){let t=o(es),n=c();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}();if(t===null&&Object.keys(r).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:r}}function c(){let r;if(n(os)&&(r=o(os)),e[t]===`{`||e[t]===`}`)return l(r?[r]:[],1/0);let i=g();return i?r?l([r,i],i.length):(i.value=_(i.value,us),l([i],i.length)):r?_(r,ds):null}function l(r=[],i){for(;;){if(n(os)){r.push(o(os));continue}if(e[t]===`{`){r.push(u());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=g();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=_(s,ds));let c=[];for(let e of r)e instanceof oc&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function u(){i(ms,SyntaxError);let e=d();if(i(hs))return e;if(i(tc)){let t=function(){let e=[],t=0,i;for(;n(ts);){r(`*`)&&(i=t);let n=p(),a=c();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}();return i(hs,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function d(){if(e[t]===`{`)return u();if(n(is)){let[,n,r,o=null]=a(is);if(n===`$`)return{type:`var`,name:r};if(i(ec)){let a=function(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(f()),i(rc)}}();if(n===`-`)return{type:`term`,name:r,attr:o,args:a};if(as.test(r))return{type:`func`,name:r,args:a};throw SyntaxError(`Function names must be all upper-case`)}return n===`-`?{type:`term`,name:r,attr:o,args:[]}:{type:`mesg`,name:r,attr:o}}return m()}function f(){let e=d();return e.type===`mesg`&&i(nc)?{type:`narg`,name:e.name,value:m()}:e}function p(){i(gs,SyntaxError);let e;return e=n(ns)?ee():{type:`str`,value:o(rs)},i(_s,SyntaxError),e}function m(){if(n(ns))return ee();if(e[t]===`"`)return function(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ss),e[t]===`\\`)n+=h();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}();throw SyntaxError(`Invalid expression`)}function ee(){let[,e,t=``]=a(ns),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function h(){if(n(cs))return o(cs);if(n(ls)){let[,e,t]=a(ls),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function g(){let n=t;switch(i(ic),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return v(e.slice(n,t))}return e[t-1]===` `&&v(e.slice(n,t))}function _(e,t){return e.replace(t,``)}function v(e){return new oc(e.replace(fs,`
`),ps.exec(e)[1].length)}}},oc=class{constructor(e,t){this.value=e,this.length=t}},sc=[`en`,`tr`],cc=[`system`,`light`,`dark`],H=P([uc(`lang`),...navigator.languages.map(e=>e.split(`-`)[0])].map(e=>sc.find(t=>t===e)).find(Boolean)??`en`),lc=P(cc.find(e=>e===uc(`theme`))??`system`);function uc(e){try{return localStorage.getItem(`whybot-${e}`)}catch{return null}}function dc(e,t){try{localStorage.setItem(`whybot-${e}`,t)}catch{}}var fc=Object.assign({"./locales/en/changes.ftl":`changes-empty-title = No draft yet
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
`,"./locales/en/server.ftl":`busy-title = The server asks for a short pause
busy-text = There is nothing to do: the page carries on by itself in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
try-again = Try again
offline-title = The whybot server did not answer
refused-title = The whybot server refused the request
errand-stop = Stop
fetch-failed-text = This says nothing about the site. You can also paste the file to test it here.
errand-failed = This says nothing about the site.

# One for each code in crates/server/src/refusal.rs, and two of the page's own.
refusal-offline = Check your connection, and try again.
refusal-other = It gave the code { $code }. Reload the page, and try again.
refusal-bad-request = It could not read the request. Reload the page, and try again.
refusal-bad-url = The address is not one that it can fetch. Check the domain and the port.
refusal-unknown-host = It does not answer to the name in the address bar. Whoever runs it must start it with { $flag }.
refusal-cross-site = The request seemed to come from another site's page. Open whybot at its own address.
refusal-not-found = It does not know this request, and may have been updated. Reload the page.
refusal-too-slow = The request took too long to reach it. Check your connection, and try again.
refusal-too-large = The request was too large, or broke off. Try again, or use a shorter URL.
refusal-rate-limited = You have sent too many requests. Wait a minute, and try again.
refusal-busy = It is fetching all that it can. Try again in a moment.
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
`,"./locales/tr/server.ftl":`busy-title = Sunucu kısa bir ara istiyor
busy-text = Bir şey yapmanız gerekmiyor: sayfa { $seconds } saniye sonra kendiliğinden devam edecek.
try-again = Yeniden dene
offline-title = whybot sunucusu yanıt vermedi
refused-title = whybot sunucusu isteği geri çevirdi
errand-stop = Durdur
fetch-failed-text = Bu, site hakkında bir şey söylemez. Dosyayı yapıştırıp burada da test edebilirsiniz.
errand-failed = Bu, site hakkında bir şey söylemez.

refusal-offline = Bağlantınızı kontrol edip yeniden deneyin.
refusal-other = Sunucunun bildirdiği kod: { $code }. Sayfayı yenileyip yeniden deneyin.
refusal-bad-request = Sunucu isteği okuyamadı. Sayfayı yenileyip yeniden deneyin.
refusal-bad-url = Bu, sunucunun getirebileceği bir adres değil. Alan adını ve bağlantı noktasını kontrol edin.
refusal-unknown-host = Sunucu, adres çubuğundaki ada yanıt vermiyor. Yöneticisi onu { $flag } seçeneğiyle başlatmalı.
refusal-cross-site = İstek başka bir sitenin sayfasından gelmiş görünüyor. whybot'u kendi adresinden açın.
refusal-not-found = Sunucu bu isteği tanımıyor; güncellenmiş olabilir. Sayfayı yenileyin.
refusal-too-slow = İstek sunucuya zamanında ulaşmadı. Bağlantınızı kontrol edip yeniden deneyin.
refusal-too-large = İstek çok büyüktü ya da yarıda kesildi. Yeniden deneyin ya da daha kısa bir URL kullanın.
refusal-rate-limited = Çok fazla istek gönderdiniz. Bir dakika bekleyip yeniden deneyin.
refusal-busy = Sunucu şu anda çok yoğun. Biraz sonra yeniden deneyin.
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
`}),pc=F(()=>{let e=new go(H.value,{useIsolating:!1});for(let[t,n]of Object.entries(fc))t.startsWith(`./locales/${H.value}/`)&&e.addResource(new ac(n));return e});function U(e,t){let n=pc.value.getMessage(e)?.value;if(!n)throw Error(`no label ${e}`);return pc.value.formatPattern(n,t).replaceAll(`
`,` `)}function mc(e){return e.toLocaleString(H.value)}function hc(e){return e<1024?U(`size-bytes`,{count:e}):`${mc(Math.ceil(e/1024))} KiB`}function gc(e){return`/guide/${H.value}/${e?`${e}/`:``}`}var _c={shop:{url:`https://shop.example/admin/report.pdf`,agent:`Googlebot`,status:200,text:()=>`# shop.example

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
`}},el=[`shop`,`staging`,`ai-opt-out`,`503`,`oversize`],tl=`shop`;function nl(e){return new URL(_c[e].url).origin}var rl={en:{overview:{report:{source:`https://shop.example/robots.txt`,status:200,access:`rules`,redirects:[],final_url:null,failure:null,content_type:null,bytes:264,ignored_bytes:0,at_least:!1},status:{headline:`The site has a robots.txt, and its rules decide.`,cause:`The site answered with HTTP 200.`,notes:[],steps:[]},groups:3,rules:8,sitemaps:1,size_limit:512e3,cut_line:null},groups:{agent:`Googlebot`,story:{route:[{token:`Googlebot`,via:`own`,found:!0},{token:`*`,via:`star`,found:null}],read:[`Googlebot reads the group that names it, on line 8.`],ignored:[`The group on line 3 is never read: another names Googlebot more closely, and a crawler does not add a general group to that one.`,`The group on line 14 is for other crawlers.`],groups:[{first_line:3,last_line:6,agent:`*`,agents:1,ignored:`named-group-exists`},{first_line:8,last_line:12,agent:`Googlebot`,agents:1,ignored:null},{first_line:14,last_line:15,agent:`GPTBot`,agents:1,ignored:`other-crawler`}]},unlisted:0,stretches:[[3,6,!1],[8,12,!0],[14,15,!1]]},story:{result:{url:`https://shop.example/admin/report.pdf`,path:`/admin/report.pdf`,agent:`Googlebot`,reading:`google`,verdict:`allowed`,reason:`rule`,rule:{line:10,kind:`allow`,pattern:`/admin/report.pdf`,length:17},beaten:[{line:9,kind:`disallow`,pattern:`/admin/`,length:7}],won_by:`length`,group:{token:`Googlebot`,via:`own`,lines:[8]},stance:`obeys`,other_reading:null},headline:`Googlebot may fetch /admin/report.pdf`,decision:`Allow: /admin/report.pdf on line 10 decides, as the stronger of the two rules that match.`,rival:{line:9,kind:`disallow`,pattern:`/admin/`,length:7},contest:`It beats Disallow: /admin/ on line 9 because it is longer: 17 octets against 7. The order of the lines does not matter.`,compared:[{text:`/admin/report.pdf`,matched:!0}],catches:[{path:`/admin/report.pdf?v=2`,overridden_by:null}],misses:[`/en/admin/report.pdf`,`/admin/report.Pdf`],notes:[]}},tr:{overview:{report:{source:`https://shop.example/robots.txt`,status:200,access:`rules`,redirects:[],final_url:null,failure:null,content_type:null,bytes:264,ignored_bytes:0,at_least:!1},status:{headline:`Sitenin bir robots.txt dosyası var; kararı onun kuralları verir.`,cause:`Site HTTP 200 ile yanıt verdi.`,notes:[],steps:[]},groups:3,rules:8,sitemaps:1,size_limit:512e3,cut_line:null},groups:{agent:`Googlebot`,story:{route:[{token:`Googlebot`,via:`own`,found:!0},{token:`*`,via:`star`,found:null}],read:[`Googlebot, adının geçtiği grubu okur (satır 8).`],ignored:[`3. satırdaki grup hiç okunmaz: Googlebot için daha özel bir grup var ve tarayıcılar genel grubu ona eklemez.`,`14. satırdaki grup başka tarayıcılar içindir.`],groups:[{first_line:3,last_line:6,agent:`*`,agents:1,ignored:`named-group-exists`},{first_line:8,last_line:12,agent:`Googlebot`,agents:1,ignored:null},{first_line:14,last_line:15,agent:`GPTBot`,agents:1,ignored:`other-crawler`}]},unlisted:0,stretches:[[3,6,!1],[8,12,!0],[14,15,!1]]},story:{result:{url:`https://shop.example/admin/report.pdf`,path:`/admin/report.pdf`,agent:`Googlebot`,reading:`google`,verdict:`allowed`,reason:`rule`,rule:{line:10,kind:`allow`,pattern:`/admin/report.pdf`,length:17},beaten:[{line:9,kind:`disallow`,pattern:`/admin/`,length:7}],won_by:`length`,group:{token:`Googlebot`,via:`own`,lines:[8]},stance:`obeys`,other_reading:null},headline:`Googlebot, /admin/report.pdf adresini tarayabilir`,decision:`Kararı, eşleşen 2 kuralın en güçlüsü olan 10. satırdaki Allow: /admin/report.pdf veriyor.`,rival:{line:9,kind:`disallow`,pattern:`/admin/`,length:7},contest:`Daha uzun olduğu için 9. satırdaki Disallow: /admin/ kuralına üstün geliyor: 7 oktete karşı 17 oktet. Satırların sırası önemli değildir.`,compared:[{text:`/admin/report.pdf`,matched:!0}],catches:[{path:`/admin/report.pdf?v=2`,overridden_by:null}],misses:[`/en/admin/report.pdf`,`/admin/report.Pdf`],notes:[]}}},il=class extends Error{code;constructor(e){super(e),this.code=e}};async function al(e,t,{signal:n,onWait:r}){let i={method:`POST`,headers:{"content-type":`application/json`},body:JSON.stringify(t)};for(;;){let t=await fetch(e,{...i,signal:n}).catch(()=>null),a=await t?.json().catch(()=>null);if(n.throwIfAborted(),t?.ok&&a)return a;let o=Number(t?.headers.get(`retry-after`));if(!(o>0))throw new il(a?.error?.code??`offline`);for(let e=Math.ceil(o);e>0;e--)r(e),await new Promise(e=>setTimeout(e,1e3)),n.throwIfAborted();r(0)}}async function ol(){return(await fetch(`/api/settings`).then(e=>e.json()).catch(()=>null))?.feedback??null}function sl(e){let t=atob(e.replaceAll(`-`,`+`).replaceAll(`_`,`/`));return new Uint8Array(t.length).map((e,n)=>t.charCodeAt(n))}function cl(e){let t=Array.from(e,e=>String.fromCharCode(e)).join(``);return btoa(t).replaceAll(`+`,`-`).replaceAll(`/`,`_`).replaceAll(`=`,``)}var W=P({kind:`example`,name:tl}),ll=P(null),G=P(null),ul=F(()=>{let e=W.value;return e.kind===`given`?null:e.kind===`site`?e.origin:nl(e.name)}),dl=F(()=>{let e=W.value;return e.kind===`site`?ll.value?.state===`done`?ll.value.file:null:e.kind===`given`?e:function(e){let{status:t,text:n}=_c[e],r=new TextEncoder().encode(n());return{kind:`answered`,url:`${nl(e)}/robots.txt`,status:t,bytes:r}}(e.name)}),fl=F(()=>dl.value&&G.value?{kind:`given`,name:`robots.txt`,bytes:G.value}:dl.value);function pl(e,t=null){_t(()=>{gl?.abort(),W.value=e,G.value=t;let n=e.kind===`site`&&hl.get(e.origin);ll.value=n?{state:`done`,file:n}:null,n||_l()})}function ml(e){let t=dl.value?.bytes;G.value=t?.length===e.length&&t.every((t,n)=>t===e[n])?null:e}var hl=new Map,gl;async function _l(){let e=W.value;if(e.kind!==`site`)return;gl?.abort(),gl=new AbortController;let{signal:t}=gl,n=e=>{ll.value={state:`fetching`,wait:e}};n(0);try{let r=await eu(e.origin,{signal:t,onWait:n});hl.set(e.origin,r),ll.value={state:`done`,file:r}}catch(e){if(e instanceof il)ll.value={state:`failed`,error:e};else if(!t.aborted)throw e}}async function eu(e,t){let{body_base64:n,...r}=await al(`/api/robots`,{site:e},t);return{kind:`fetched`,report:r,bytes:sl(n??``)}}function tu(e,t){let n=F(()=>{let n=B.value===`ready`?t():null;return!n||!dl.value||!fl.value?null:{name:e,args:n,original:dl.value,current:fl.value}}),r,i=P(null,{watched(){r=tr(()=>{let e=n.value;if(!e||i.peek()?.to===e)return;let t={question:e,answer:t=>function(e,t){e===n.peek()&&(i.value={to:e,value:t})}(e,t)};return nu.add(t),au(),()=>void nu.delete(t)})},unwatched:()=>r?.()});return F(()=>{let e=i.value?.to.original===dl.value&&n.value?i.value:null,t=e?.to!==n.value;return{value:e?.value??null,stale:t,failed:!t&&e?.value===null}})}var nu=new Set,ru=!1,iu=null;async function au(){if(ru)return;ru=!0;let e=await sa();for(let t of nu)nu.delete(t),t.answer(await ou(t.question,e));ru=!1}function ou(e,t){let n=iu?.worker??new Worker(new URL(`/assets/worker-Wzt7Yl8k.js`,``+import.meta.url),{type:`module`}),r=iu?.last;iu={worker:n,last:e};let i={...e,module:r?void 0:t,original:e.original===r?.original?void 0:e.original,current:e.current===r?.current?void 0:e.current};return new Promise(e=>{n.onmessage=t=>e(t.data),n.onerror=()=>{n.terminate(),iu=null,e(null)},n.postMessage(i)})}var su=[`auto`,`google`,`rfc9309`],K=P(_c[tl].url),q=P(_c[tl].agent),J=P(`auto`),cu=F(()=>q.value.trim()||`Googlebot`),lu=F(()=>K.value.trim()||`/`),Y=F(()=>B.value===`ready`?ea(lu.value,H.value):null),uu=F(()=>Y.value?.kind===`site`&&Y.value.site!==ul.value?Y.value:null),du=F(()=>{let e=!uu.value||W.value.kind===`given`;return Y.value&&Y.value.kind!==`invalid`&&e?lu.value:null}),fu=F(()=>{let[e,t]=[W.value,_c[tl]];return e.kind===`example`&&e.name===`shop`&&!G.value&&K.value===t.url&&q.value===t.agent&&J.value===`auto`}),pu=F(()=>B.value===`ready`?JSON.parse(function(){let e,t;try{let n=z.vocabulary();return e=n[0],t=n[1],I(n[0],n[1])}finally{z.__wbindgen_free(e,t,1)}}()):null),mu=F(()=>B.value===`loading`&&fu.value?rl[H.value]:null),hu=od(()=>B.value===`ready`&&fl.value?function(e){switch(e.kind){case`fetched`:return _r.fetched(JSON.stringify(e.report),e.bytes);case`answered`:return _r.answered(e.url,e.status,e.bytes);case`given`:return _r.given(e.name,e.bytes)}}(fl.value):null),gu=od(()=>hu.value&&function(e,t,n){return new gr(e,t,n)}(hu.value,cu.value,J.value)),_u=F(()=>{let e=W.value.kind===`site`&&W.value.bare;return hu.value?function(e,t,n){return JSON.parse(e.overview(t,n))}(hu.value,e,H.value):mu.value?.overview??null}),ed=F(()=>gu.value?function(e,t){return JSON.parse(e.groups(t))}(gu.value,H.value):mu.value?.groups??null),td=F(()=>gu.value&&du.value?function(e,t,n){return JSON.parse(e.story(t,n))}(gu.value,du.value,H.value):mu.value?.story??null),nd=tu(`verdicts`,()=>du.value?[du.value,J.value]:null),rd=tu(`issues`,()=>[H.value]),id=F(()=>{let e=new Map;for(let t of ad.value??[])for(let n of t.lines)e.set(n,[...e.get(n)??[],t]);return e}),ad=F(()=>rd.value.value);function od(e){let t=null;return F(()=>{let n=e();return t?.free(),t=n,n})}var sd=`file`,X=P(`url`),cd=matchMedia(`(min-width: 960px)`),ld=P(cd.matches);cd.addEventListener(`change`,()=>{ld.value=cd.matches});var ud=P(null),dd=P(null),fd=P(null);async function pd(e){let{source:t,draft:n,url:r,agent:i,reading:a,view:o,lang:s}=e,c=new URLSearchParams({v:`1`,url:r,agent:i});t.kind===`site`&&c.set(`site`,t.origin),t.kind===`example`&&c.set(`example`,t.name),a!==`auto`&&c.set(`reading`,a),o!==`url`&&c.set(`view`,o),s&&c.set(`lang`,s);let l=new URLSearchParams(c),u={fragment:`#${c}`,isWhole:!1};for(let[e,r]of Object.entries({file:t.kind===`given`?t.bytes:null,draft:n})){if(!r)continue;let t=await _d(r,new CompressionStream(`deflate-raw`),8e3);if(!t)return u;l.set(e,cl(t))}let d=`#${l}`;return d.length>8e3?u:{fragment:d,isWhole:!0}}async function md(e){let t=new URLSearchParams(e.slice(1));if((t.get(`v`)??`1`)!==`1`)throw Error(`unknown version`);let[n,r]=[await hd(t),t.get(`draft`)],i=n.kind===`example`?_c[n.name]:null;return{source:n,draft:r===null?null:await gd(r),url:t.get(`url`)??i?.url??t.get(`site`)??`/`,agent:t.get(`agent`)??i?.agent??`Googlebot`,reading:su.find(e=>e===t.get(`reading`))??`auto`,view:t.get(`view`)??`url`,lang:sc.find(e=>e===t.get(`lang`))??null}}async function hd(e){let[t,n,r]=[e.get(`file`),e.get(`text`),e.get(`site`)??e.get(`url`)];if(t!==null)return{kind:`given`,name:`robots.txt`,bytes:await gd(t)};if(n!==null)return{kind:`given`,name:`robots.txt`,bytes:new TextEncoder().encode(n)};if(e.has(`example`)||r===null){let t=el.find(t=>t===(e.get(`example`)??`shop`));if(!t)throw Error(`unknown example`);return{kind:`example`,name:t}}await sa();let i=ea(r,`en`);if(i.kind!==`site`)throw Error(`no file`);return{kind:`site`,origin:i.site,bare:i.bare}}async function gd(e){let t=await _d(sl(e),new DecompressionStream(`deflate-raw`),8388608);if(!t)throw Error(`too large`);return t}async function _d(e,t,n){let r=new Blob([e]).stream().pipeThrough(t).getReader(),i=[];for(let e=0;e<=n;){let{value:t}=await r.read();if(!t)return new Uint8Array(await new Blob(i).arrayBuffer());i.push(t),e+=t.length}return await r.cancel(),null}var ef=F(()=>({source:W.value,draft:G.value,url:K.value,agent:q.value,reading:J.value,view:X.value,lang:H.value})),tf;function nf(e){history.replaceState(ef.value,``),_t(e),history.pushState(ef.value,``)}async function rf(e){clearTimeout(tf);let t=history.state,n=t??await md(location.hash).catch(()=>null);_t(()=>{n?(pl(n.source,n.draft),K.value=n.url,q.value=n.agent,J.value=n.reading,X.value=n.view,n.lang&&(e||!t)&&(H.value=n.lang)):fd.value={id:`link-damaged`}})}async function af(){await sa(),uu.value&&W.value.kind!==`given`?of():function(){let e=_u.value?.report.access,t=e!==void 0&&e!==`rules`&&e!==`absent`;return ll.value?.state===`failed`||t&&Y.value?.kind===`site`}()&&_l(),(X.value===`file`||X.value===`generator`)&&(X.value=`url`)}function of(){let e=uu.value;e&&(function(e){hl.delete(e)}(e.site),nf(()=>pl({kind:`site`,origin:e.site,bare:e.bare})))}function sf(e,t){nf(()=>{W.value.kind===`example`&&K.value===_c[W.value.name].url&&(K.value=`/`),pl({kind:`given`,name:e,bytes:t}),X.value=`url`})}async function cf(e){let{name:t,size:n}=e,r=n>8388608?null:await e.arrayBuffer().catch(()=>null);r?sf(t,new Uint8Array(r)):fd.value={id:n>8388608?`file-too-large`:`file-unreadable`,args:{name:t}}}function lf(){sf(`robots.txt`,new Uint8Array),mf(1)}function uf(e){e===X.value||e===`file`&&ld.value||nf(()=>{X.value=e})}function df(e){nf(()=>{e.url&&(K.value=e.url),e.path&&(K.value=(ul.value??``)+e.path),e.agent&&(q.value=e.agent),X.value=`url`}),scrollTo({top:0})}function ff(e){nf(()=>{ml(e),X.value=`url`})}function pf(e){if(!hu.value||rd.value.stale)return;let t=function(e,t){return e.fixed(JSON.stringify(t))}(hu.value,e);nf(()=>ml(t)),fd.value={id:`fix-applied`}}function mf(e){uf(sd),ud.value=e}var hf=Symbol.for(`pv`),gf=0;function Z(e,t,n,r,i,a){t||={};var o,s,c=t;if(`ref`in c&&typeof e!=`function`)for(s in c={},t)s==`ref`?o=t[s]:c[s]=t[s];var l={type:e,props:c,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:hf,__v:--gf,__i:-1,__u:0};return(i||a)&&(l.__source=i,l.__self=a),j.vnode&&j.vnode(l),l}var _f={allowed:`M5 12.5l4.5 4.5L19 7.5`,blocked:`M6.5 6.5l11 11M17.5 6.5l-11 11`,unknown:`M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.4M12 18.5h.01`,part:`M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zv16M15 6v12M17.5 8v8`,error:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM9 9l6 6M15 9l-6 6`,warning:`M12 4l9.5 16h-19zM12 10v4M12 17h.01`,note:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM12 11v5M12 8h.01`,arrow:`M5 12h14M13 6l6 6-6 6`,down:`M6 9l6 6 6-6`,globe:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,file:`M14 3H6v18h12V7zM14 3v4h4M9 12h6M9 16h4`,edit:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,upload:`M12 15V4M7 9l5-5 5 5M5 20h14`,download:`M12 4v11M7 10l5 5 5-5M5 20h14`,copy:`M9 9h11v11H9zM5 15H4V4h11v1`,reset:`M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5`,link:`M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1`,external:`M8 16L17 7M9 7h8v8`,search:`M11 4a7 7 0 1 0 0 14a7 7 0 0 0 0-14zM16 16l4 4`,clock:`M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM12 7v5l3 2`,enter:`M19 6v7H6M10 9l-4 4 4 4`,system:`M3 5h18v11H3zM9 20h6M12 16v4`,light:`M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5`,dark:`M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5z`};function Q({name:e}){return Z(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:Z(`path`,{d:_f[e]})})}function ep(e){let t=at(null);return Z(y,{children:[Z(`button`,{type:`button`,class:`button ${e.quiet?`quiet`:``}`,onClick:()=>t.current?.click(),children:[Z(Q,{name:`upload`}),e.label]}),Z(`input`,{id:e.id,type:`file`,hidden:!0,ref:t,onChange:({currentTarget:t})=>{t.files?.[0]&&e.open(t.files[0]),t.value=``}})]})}var tp=P(null);function np(e,t){return it(()=>{let n=new AbortController,r=e=>{if(!e.dataTransfer?.types.includes(`Files`))return;e.preventDefault(),e.stopPropagation(),tp.value=e.type===`dragover`?t:null;let n=e.dataTransfer.files[0];e.type===`drop`&&n&&t(n)};for(let t of document.querySelectorAll(e))for(let e of[`dragover`,`dragleave`,`drop`])t.addEventListener(e,r,{signal:n.signal});return()=>n.abort()},[e,t]),tp.value===t}function rp(){let[e,t]=nt(null);return rt(()=>void ol().then(t),[]),Z(`footer`,{class:`colophon page`,children:[Z(`p`,{children:U(`privacy`)}),Z(`a`,{href:gc(`faq`),children:U(`guide-faq`)}),Z(`a`,{href:gc(`sources`),children:U(`guide-sources`)}),e&&Z(`a`,{href:e,rel:`noreferrer`,children:U(`feedback`)})]})}var ip={en:`English`,tr:`Türkçe`};function ap(){return Z(`header`,{class:`masthead page`,children:[Z(`a`,{class:`brand`,href:`/`,children:[Z(`img`,{src:`/favicon.svg`,alt:``,width:`26`,height:`26`}),`whybot`]}),Z(`span`,{class:`tagline`,children:U(`tagline`)}),Z(`a`,{class:`masthead-link`,href:gc(),children:U(`guide`)}),Z(`fieldset`,{class:`segments`,"aria-label":U(`language`),children:sc.map(e=>Z(`button`,{type:`button`,lang:e,title:ip[e],"aria-pressed":H.value===e,onClick:()=>function(e){H.value=e,dc(`lang`,e)}(e),children:e.toUpperCase()}))}),Z(`fieldset`,{class:`segments`,"aria-label":U(`theme`),children:cc.map(e=>Z(`button`,{type:`button`,"aria-label":U(`theme-${e}`),title:U(`theme-${e}`),"aria-pressed":lc.value===e,onClick:()=>function(e){lc.value=e,dc(`theme`,e)}(e),children:Z(Q,{name:e})}))})]})}function op(){let e=fd.value,t=e?U(e.id,e.args):``;return rt(()=>{if(!e)return;let n=setTimeout(()=>{fd.value=null},2e3+90*t.length);return()=>clearTimeout(n)},[e,t]),Z(`div`,{class:`notice`,role:`status`,children:t&&Z(`p`,{children:t})})}function sp(){let[e,t]=nt(null),[n,r]=nt(-1),i=(e===null?[]:pu.value?.crawlers??[]).filter(t=>`${t.token} ${t.operator}`.toLowerCase().includes(e??``)),a=i.length>0,o=e=>{t(e),r(-1)},s=e=>{q.value=e,o(null)};return rt(()=>document.getElementById(`agent-${n}`)?.scrollIntoView({block:`nearest`}),[n]),Z(`div`,{class:`ask-field ask-agent`,children:[Z(`label`,{for:`agent`,children:U(`agent-label`)}),Z(`input`,{id:`agent`,role:`combobox`,"aria-autocomplete":`list`,"aria-controls":`agents`,"aria-expanded":a,"aria-activedescendant":i[n]&&`agent-${n}`,autocomplete:`off`,autocapitalize:`off`,spellcheck:!1,placeholder:`Googlebot`,value:q.value,onInput:e=>{q.value=e.currentTarget.value,o(q.value.trim().toLowerCase())},onFocus:e=>e.currentTarget.select(),onClick:()=>o(a?null:``),onBlur:()=>o(null),onKeyDown:e=>{let t={ArrowDown:1,ArrowUp:-1}[e.key];t?(e.preventDefault(),a?r((Math.max(n,-t)+t+i.length)%i.length):o(``)):e.key===`Enter`&&i[n]?(e.preventDefault(),s(i[n].token)):(e.key===`Enter`||e.key===`Escape`)&&o(null)}}),Z(Q,{name:`down`}),Z(`div`,{id:`agents`,role:`listbox`,tabIndex:-1,"aria-label":U(`agent-list`),hidden:!a,onMouseDown:e=>e.preventDefault(),children:i.map(({token:e,operator:t,purpose:r},i)=>Z(`div`,{id:`agent-${i}`,role:`option`,tabIndex:-1,"aria-selected":i===n,onMouseDown:()=>s(e),children:[Z(`b`,{children:e}),Z(`small`,{children:[t,` · `,ta(`purpose`,r,H.value)]})]}))})]})}function cp(){return Z(`div`,{class:`question`,children:[Z(`h1`,{children:U(`question`)}),Z(`form`,{class:`ask`,onSubmit:e=>{e.preventDefault(),af()},children:[Z(lp,{}),Z(sp,{}),Z(`button`,{type:`submit`,class:`button primary`,children:U(`test`)})]}),Z(`div`,{class:`starts`,children:[Z(up,{}),Z(dp,{})]})]})}function lp(){return Z(`div`,{class:`ask-field ask-url`,children:[Z(`label`,{for:`url`,children:U(`url-label`)}),Z(`input`,{id:`url`,inputMode:`url`,autocomplete:`off`,autocapitalize:`off`,spellcheck:!1,placeholder:U(`url-placeholder`),value:K.value,onInput:e=>{K.value=e.currentTarget.value},onFocus:e=>fu.value&&e.currentTarget.select()})]})}function up(){let e=W.value;return Z(`fieldset`,{class:`examples`,"aria-label":U(`examples`),children:[Z(`span`,{"aria-hidden":`true`,children:U(`examples`)}),el.map(t=>Z(`button`,{type:`button`,class:`chip`,"aria-pressed":e.kind===`example`&&e.name===t,onClick:()=>function(e){nf(()=>{pl({kind:`example`,name:e}),K.value=_c[e].url,q.value=_c[e].agent,J.value=`auto`})}(t),children:U(`example-${t}`)}))]})}function dp(){return Z(`div`,{class:`row own-file`,children:[Z(`button`,{type:`button`,class:`button quiet`,onClick:lf,children:[Z(Q,{name:`edit`}),U(`paste-file`)]}),Z(ep,{id:`robots-file`,label:U(`open-file`),open:cf,quiet:!0})]})}function fp(e,t,n=`text/plain`){let r=URL.createObjectURL(new Blob([t],{type:n}));Object.assign(document.createElement(`a`),{href:r,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(r),6e4)}async function pp(e,t=`copied`,n=`copy-failed`){try{await navigator.clipboard.writeText(e),fd.value={id:t}}catch{fd.value={id:n}}}function mp({icon:e,tone:t,title:n,children:r}){return Z(`div`,{class:`state ${t??``}`,role:`status`,children:[Z(`span`,{class:`disc`,children:e?Z(Q,{name:e}):Z(`span`,{class:`spinner`})}),Z(`h2`,{children:n}),r]})}function hp(){return Z(mp,{title:U(`working`)})}function gp({seconds:e}){return Z(mp,{icon:`clock`,tone:`warning`,title:U(`busy-title`),children:Z(`p`,{role:`timer`,"aria-live":`off`,children:U(`busy-text`,{seconds:e})})})}function _p(){return Z(mp,{icon:`error`,tone:`error`,title:U(`broken-title`),children:[Z(`p`,{children:U(`broken-text`)}),Z(`button`,{type:`button`,class:`button`,onClick:()=>location.reload(),children:U(`reload`)})]})}function em(e){let{value:t,stale:n,failed:r}=e.progress;return t===null?Z(r?_p:hp,{}):Z(`div`,{class:`stack`,"aria-busy":n,children:e.children(t)})}var tm=``,nm=``;function $({text:e}){return Z(y,{children:e.split(tm).map((e,t)=>t%2?Z(`code`,{children:e}):e.split(nm).map((e,t)=>t%2?Z(am,{line:Number(e),bare:!0}):e))})}function rm(e){return tm+e.replace(/\p{Cc}/gu,` `)+tm}function im(e){return e.replaceAll(tm,``).replaceAll(nm,``)}function am({line:e,bare:t}){let n=U(`line`,{line:String(e)});return Z(`button`,{type:`button`,class:`line-link`,"aria-label":n,title:U(`line-jump`),onClick:()=>mf(e),children:t?e:n})}function om({line:e,isOpen:t}){return t?Z(am,{line:e}):Z(`small`,{children:U(`line`,{line:String(e)})})}function sm(){let e=dd.value;return Z(`div`,{role:`status`,children:(e&&id.value.get(e)||[]).slice(0,2).map(t=>Z(`p`,{class:`file-note at-cursor ${t.severity}`,children:[Z(Q,{name:t.severity}),Z(`span`,{children:[Z(`b`,{children:[im(t.title),`.`]}),` `,t.line===e&&im(t.message)]})]}))})}function cm(e,t,n,r){let i=n?.stretches.find(([,t])=>e<=t),a=i&&i[0]<=e?[i[2]?`is-read`:`is-ignored`]:[];return e===r?.result.rule?.line&&a.push(`is-deciding is-${r.result.verdict}`),e===r?.rival?.line&&a.push(`is-beaten`),t?.cut_line&&e>t.cut_line&&a.push(`is-ignored`),a.join(` `)}var lm=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),um={},dm={},fm=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},pm=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=function(e){return`/`+e}(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=i.pathname.endsWith(`.css`);return fm(um,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?dm[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:lm,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete dm[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(dm[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})};function mm({hidden:e}){let t=fl.value?.bytes??new Uint8Array;return np(`#file`,cf),Z(`section`,{class:`file ${G.value?`is-draft`:``}`,id:`file`,hidden:e,"aria-label":U(`view-file`),children:[Z(`header`,{children:[Z(`h2`,{children:W.value.kind===`given`?W.value.name:`${ul.value?.split(`//`)[1]}/robots.txt`}),G.value&&Z(`span`,{class:`tag warning`,children:U(`draft`)}),Z(`div`,{class:`file-tools`,children:[G.value&&Z(hm,{icon:`reset`,label:`reset`,onClick:()=>nf(()=>{G.value=null})}),Z(hm,{icon:`copy`,label:`copy`,onClick:()=>pp(new TextDecoder().decode(t))}),Z(hm,{icon:`download`,label:`download`,onClick:()=>fp(`robots.txt`,t)})]})]}),Z(gm,{}),Z(_m,{wanted:!e}),Z(sm,{}),Z(th,{})]})}function hm({icon:e,label:t,onClick:n}){return Z(`button`,{type:`button`,id:`file-${t}`,class:`button quiet`,title:U(t),onClick:n,children:[Z(Q,{name:e}),Z(`span`,{class:t===`reset`?``:`for-readers`,children:U(t)})]})}function gm(){let e=dl.value;if(e?.kind!==`fetched`||e.report.access!==`rules`||e.report.bytes<=e.bytes.length)return null;let{length:t}=e.bytes;return Z(`p`,{class:`file-note`,children:t?U(`file-shortened`,{size:hc(t)}):U(`file-withheld`)})}function _m({wanted:e}){let t=at(null),[n,r]=nt(null);rt(()=>{e&&pm(()=>import(`./editor-D1hSGnPe.js`),[]).then(r,()=>r(`failed`))},[e]);let i=B.value===`ready`&&n!==`failed`?n:null;return rt(()=>i&&t.current?i.mount(t.current):void 0,[i]),n===`failed`?Z(_p,{}):i?Z(`div`,{class:`editor`,ref:t},`editor`):Z(eh,{})}function eh(){return Z(`ol`,{class:`editor listing`,children:new TextDecoder().decode(fl.value?.bytes.subarray(0,2e3)).split(`
`,20).map((e,t)=>Z(`li`,{class:cm(t+1,_u.value,ed.value,td.value),children:e}))})}function th(){return Z(`ul`,{class:`legend`,children:[Z(`li`,{class:`legend-deciding ${td.value?.result.verdict??``}`,children:U(`legend-deciding`)}),Z(`li`,{class:`legend-read`,children:U(`legend-read`)}),Z(`li`,{class:`legend-ignored`,children:U(`legend-ignored`)})]})}function nh({code:e}){return U(e===`offline`?`offline-title`:`refused-title`)}function rh({error:{code:e}}){let t={code:rm(e),flag:rm(`--host ${location.hostname}`)};return Z($,{text:U(function(e){return pc.value.hasMessage(e)}(`refusal-${e}`)?`refusal-${e}`:`refusal-other`,t)})}function ih({notes:e}){return e.length===0?null:Z(`ul`,{class:`notes`,children:e.map(e=>Z(`li`,{children:[Z(Q,{name:`note`}),Z(`p`,{children:Z($,{text:e})})]}))})}function ah({number:e}){return!fu.value||X.value!==`url`?null:Z(`p`,{class:`tour`,children:[Z(`b`,{children:e}),U(`tour-${e}`)]})}function oh({title:e,id:t,guide:n,children:r}){return Z(`section`,{class:`card`,id:t,tabIndex:t?-1:void 0,children:[Z(`header`,{children:[Z(`h2`,{children:e}),n&&Z(sh,{slug:n})]}),r]})}function sh({slug:e}){return Z(`a`,{class:`more`,href:gc(e),children:[U(`guide-${e}`),Z(Q,{name:`arrow`})]})}function ch(e){let[t,n]=nt(e.step),r=e.items.length-t;return Z(y,{children:[e.children(e.items.slice(0,t)),r>0&&Z(`button`,{type:`button`,class:`button show-more`,onClick:()=>n(t+e.step),children:U(`show-more`,{count:r})})]})}function lh({path:e,agent:t}){return Z(`button`,{type:`button`,class:`path`,title:U(`test-this`),onClick:()=>df({path:e,agent:t}),children:e})}function uh({verdict:e}){return Z(`span`,{class:`tag ${e}`,children:[Z(Q,{name:e}),U(`verdict-${e}`)]})}function dh({severity:e}){return Z(`span`,{class:`tag ${e}`,children:[Z(Q,{name:e}),U(`severity-${e}`)]})}function fh({rule:e}){let t=e.kind===`allow`;return Z(`code`,{class:`rule ${t?`allowed`:`blocked`}`,children:[Z(`b`,{children:[t?`Allow`:`Disallow`,`:`]}),` `,e.pattern]})}function ph({story:e}){let{rule:t}=e.result;return Z(oh,{id:`about-decision`,title:U(t?`decision-title`:`decision-title-none`),guide:`longest-match`,children:[Z(ah,{number:2}),t&&Z(mh,{winner:t,story:e}),Z(`dl`,{class:`facts`,children:[Z(`dt`,{children:U(`compared`)}),Z(`dd`,{children:Z(`code`,{id:`compared`,class:`compared ${e.result.verdict}`,children:e.compared.map(e=>e.matched?Z(`mark`,{children:e.text}):e.text)})}),Z(gh,{label:`catches`,samples:e.catches}),Z(gh,{label:`misses`,samples:e.misses.map(e=>({path:e,overridden_by:null}))}),Z(`dt`,{children:Z(`label`,{for:`reading`,children:U(`reading`)})}),Z(`dd`,{children:Z(_h,{story:e})})]})]})}function mh({winner:e,story:t}){let{rival:n,result:r}=t,i=r.beaten.filter(e=>e.line!==n?.line);return Z(y,{children:[Z(ch,{items:[e,...n?[n]:[],...i],step:5,children:t=>Z(`ol`,{class:`contest`,id:`contest`,children:t.map(t=>Z(hh,{rule:t,longest:e.length,wins:t===e}))})}),t.contest&&Z(`p`,{id:`contest-why`,children:Z($,{text:t.contest})})]})}function hh({rule:e,longest:t,wins:n}){return Z(`li`,{class:`${e.kind===`allow`?`allowed`:`blocked`} ${n?`wins`:``}`,children:[Z(`span`,{class:`contender`,children:[Z(fh,{rule:e}),n&&Z(`span`,{class:`tag`,children:U(`decides`)})]}),Z(am,{line:e.line}),Z(`span`,{class:`length-track`,children:Z(`span`,{class:`length-bar`,style:{width:`${100*e.length/Math.max(t,1)}%`}})}),Z(`span`,{class:`length`,children:[Z(`b`,{children:mc(e.length)}),` `,U(`octets`,{count:e.length})]})]})}function gh({label:e,samples:t}){return t.length===0?null:Z(y,{children:[Z(`dt`,{children:U(e)}),Z(`dd`,{class:`row`,children:t.map(({path:e,overridden_by:t})=>Z(`span`,{class:`sample`,children:[Z(lh,{path:e}),t&&Z(`small`,{children:[U(`overridden`),` `,Z(am,{line:t.line})]})]}))})]})}function _h({story:e}){let t=({currentTarget:e})=>{J.value=su[e.selectedIndex]??`auto`},n=J.value===`auto`?` (${U(`reading-${e.result.reading}`)})`:``;return Z(`select`,{id:`reading`,class:`small`,value:J.value,onChange:t,children:su.map(e=>Z(`option`,{value:e,children:U(`reading-${e}`)+(e===`auto`?n:``)}))})}function eg({overview:{report:e,status:t}}){let n=e.status!==null||e.failure!==null;return Z(oh,{id:`about-fetch`,title:U(`fetch-title`),guide:e.ignored_bytes>0?`size-limit`:`status-codes`,children:[n?Z(tg,{report:e}):Z(`p`,{children:G.value?U(`draft-cause`):Z($,{text:t.cause})}),Z(ih,{notes:t.notes}),t.steps.length>0&&Z(ng,{steps:t.steps}),e.access!==`rules`&&Z(`div`,{class:`row`,children:Z(`button`,{type:`button`,class:`button`,onClick:lf,children:[Z(Q,{name:`edit`}),U(`paste-instead`)]})})]})}function tg({report:e}){let t=e.access===`rules`?`allowed`:e.access===`unreachable`?`blocked`:`warning`;return Z(`ol`,{class:`hops`,id:`hops`,children:[e.redirects.map(({url:e,status:t})=>Z(`li`,{children:[Z(`span`,{class:`tag`,children:t}),Z(`code`,{children:e})]})),Z(`li`,{children:[Z(`span`,{class:`tag ${t}`,children:[e.failure?Z(Q,{name:`blocked`}):e.status,e.failure&&Z(`span`,{class:`for-readers`,children:U(`hop-failed`)})]}),Z(`code`,{children:e.final_url??e.source}),e.content_type&&Z(`small`,{children:e.content_type})]})]})}function ng({steps:e}){return Z(y,{children:[Z(`h3`,{children:U(`outage-title`)}),Z(`ol`,{class:`outage`,id:`outage`,children:e.map(({when:e,what:t})=>Z(`li`,{children:[Z(`b`,{children:e}),Z($,{text:t})]}))})]})}function rg({groups:{story:e,unlisted:t}}){return Z(oh,{id:`about-group`,title:U(`group-title`),guide:`groups`,children:[Z(ah,{number:3}),Z(`ol`,{class:`route`,id:`route`,"aria-label":U(`route`),children:e.route.map(e=>Z(ig,{step:e}))}),Z(`div`,{class:`stack tight`,id:`group-why`,children:[e.read.join(` `),...e.ignored].map((e,t)=>Z(`p`,{class:t>0?`muted`:``,children:Z($,{text:e})}))}),e.groups.length>0&&Z(`ul`,{class:`groups`,id:`groups`,children:[e.groups.map(e=>Z(ag,{group:e})),t>0&&Z(`li`,{class:`muted`,children:U(`groups-more`,{count:t})})]})]})}function ig({step:{token:e,via:t,found:n}}){let r=n===null?`unreached`:n?`found`:`missing`;return Z(`li`,{"data-state":r,children:[Z(Q,{name:`arrow`}),Z(`div`,{children:[Z(`small`,{children:U(`route-${t}`)}),Z(`code`,{children:e}),Z(`span`,{children:[n!==null&&Z(Q,{name:n?`allowed`:`blocked`}),U(`route-${r}`)]})]})]})}function ag({group:e}){return Z(`li`,{class:e.ignored?`muted`:`is-read`,children:[Z(`code`,{children:[`User-agent: `,e.agent,e.agents>1&&` +${e.agents-1}`]}),Z(`span`,{children:U(`fate-${e.ignored??`read`}`)}),Z(am,{line:e.first_line})]})}function og({overview:e}){let{report:t,size_limit:n,cut_line:r}=e,i=e=>`${100*e/Math.max(n,t.bytes)}%`,a=t.bytes-t.ignored_bytes;return Z(`div`,{class:`gauge`,children:[Z(`div`,{class:`gauge-track`,children:[Z(`span`,{class:`gauge-read`,style:{width:i(a)}}),t.ignored_bytes>0&&Z(`span`,{class:`gauge-lost`,style:{width:i(t.ignored_bytes)}})]}),Z(`p`,{children:[Z(`span`,{children:U(`gauge-read`,{size:hc(a)})}),t.ignored_bytes>0?Z(`strong`,{class:`blocked`,children:[U(t.at_least?`gauge-lost-at-least`:`gauge-lost`,{size:hc(t.ignored_bytes)}),` `,r&&Z(am,{line:r})]}):Z(`span`,{children:U(`gauge-limit`,{size:hc(n)})})]})]})}function sg({overview:e}){return Z(oh,{id:`about-read`,title:U(`read-title`),guide:`mistakes`,children:[Z(ah,{number:4}),Z(`ul`,{class:`figures`,children:[`groups`,`rules`,`sitemaps`].map(t=>Z(`li`,{children:[Z(`b`,{children:mc(e[t])}),` `,U(`read-${t}`,{count:e[t]})]}))}),Z(og,{overview:e}),Z(cg,{})]})}function cg(){if(!ad.value)return null;let e=ad.value.length;return e===0?Z(`p`,{class:`muted`,children:U(`read-findings`,{count:e})}):Z(y,{children:[Z(`ul`,{class:`brief-findings`,children:ad.value.slice(0,3).map(({severity:e,title:t,line:n})=>Z(`li`,{children:[Z(dh,{severity:e}),Z(`p`,{children:Z($,{text:t})}),n&&Z(am,{line:n})]}))}),Z(`button`,{type:`button`,class:`button show-more`,onClick:()=>{uf(`issues`),scrollTo({top:0})},children:U(`read-findings`,{count:e})})]})}function lg({overview:e,groups:t,story:n}){let{report:r}=e,{group:i,rule:a,verdict:o}=n.result,s=r.access===`rules`,c=r.status!==null||r.failure!==null,l=U(G.value?`draft`:`step-given`);return Z(`ol`,{class:`steps`,"aria-label":U(`steps`),children:[Z(ug,{name:`fetch`,result:r.status?`HTTP ${r.status}`:c?U(`step-no-answer`):l,children:c?U(`step-redirects`,{count:r.redirects.length}):U(`step-not-fetched`)}),Z(ug,{name:`read`,result:s?U(`step-rules`,{count:e.rules}):U(`step-no-file`),idle:!s,children:s&&`${U(`step-contents`,{groups:e.groups,maps:e.sitemaps})}, ${hc(r.bytes).replace(` `,`\xA0`)}`}),Z(ug,{name:`group`,result:i?.token??U(`step-no-group`),idle:!s,children:i?U(`via-${i.via}`):s&&t.agent}),Z(ug,{name:`decision`,result:a?U(`line`,{line:String(a.line)}):U(`verdict-${o}`),idle:!s,children:o!==`unknown`&&Z(dg,{})})]})}function ug(e){return Z(`li`,{id:`step-${e.name}`,children:Z(`button`,{type:`button`,disabled:e.idle,onClick:()=>{let t=document.getElementById(`about-${e.name}`);t?.focus({preventScroll:!0}),t?.scrollIntoView()},children:[Z(`span`,{class:`eyebrow`,children:[U(`step-${e.name}`),Z(Q,{name:`arrow`})]}),Z(`strong`,{children:e.result}),Z(`small`,{children:e.children})]})})}function dg(){let e=nd.value.value;return Z(y,{children:e&&U(`step-tally`,{allowed:e.totals.allowed,count:e.verdicts.length})})}function fg({story:e}){let{verdict:t}=e.result;return Z(`div`,{class:`verdict`,id:`verdict`,"data-verdict":t,children:[Z(`span`,{class:`verdict-disc`,children:Z(Q,{name:t})}),Z(`div`,{role:`status`,children:[Z(`p`,{class:`verdict-word`,children:U(`verdict-${t}`)}),Z(`h2`,{children:Z($,{text:e.headline})})]}),Z(`p`,{class:`verdict-why`,children:Z($,{text:e.decision})}),Z(ih,{notes:e.notes})]})}function pg(){return Y.value?.kind===`invalid`?Z(mp,{icon:`edit`,title:U(`no-url-title`),children:Z(`p`,{children:Z($,{text:Y.value.message})})}):Z(mp,{icon:`enter`,title:U(`other-site-title`),children:[Z(`p`,{children:Z(`code`,{children:[uu.value?.site,`/robots.txt`]})}),Z(`p`,{children:U(`other-site-text`)}),Z(`button`,{type:`button`,class:`button primary`,onClick:of,children:U(`other-site-fetch`)})]})}var mg=[{id:`url`,Body:function(){let[e,t,n]=[_u.value,ed.value,td.value];if(!e||!t)return null;if(!n)return Z(pg,{});let r=e.report.access===`rules`,i=r&&e.cut_line!==null,a=!r||e.status.notes.length>0;return Z(y,{children:[Z(`div`,{class:`answer ${n.result.verdict}`,children:[Z(fg,{story:n}),Z(lg,{overview:e,groups:t,story:n})]}),a&&Z(eg,{overview:e}),i&&Z(sg,{overview:e}),r&&Z(ph,{story:n}),r&&Z(rg,{groups:t}),r&&!i&&Z(sg,{overview:e}),!a&&Z(eg,{overview:e})]})}},{id:`issues`,Body:hg(`Issues`),Badge:function(){let[e,...t]=ad.value??[];return e?Z(`span`,{class:`badge ${e.severity}`,children:mc(t.length+1)}):null}},{id:`crawlers`,Body:hg(`Crawlers`)},{id:`changes`,Body:hg(`Changes`),Badge:function(){return G.value&&Z(`span`,{class:`badge warning`,children:U(`draft`)})}},{id:`many`,Body:hg(`Many`)},{id:`page`,Body:hg(`PageCheck`)},{id:`generator`,Body:hg(`Generator`),alone:!0}];function hg(e){return function(e){let t=P(hp,{async watched(){t.value=await e().catch(()=>_p)}});return()=>Z(t.value,{})}(async()=>(await pm(()=>import(`./later-Dj1jpC62.js`),__vite__mapDeps([0,1])))[e])}function gg(){let e=at(null),t=async()=>{let{fragment:t,isWhole:n}=await pd(ef.value);if(!n)return e.current?.showModal();history.replaceState(ef.value,``,t),await pp(location.href,`link-copied`,`link-in-address-bar`)},n=()=>e.current?.close();return Z(y,{children:[Z(`button`,{type:`button`,id:`share`,class:`button quiet`,"aria-label":U(`share`),onClick:t,children:[Z(Q,{name:`link`}),Z(`span`,{children:U(`share`)})]}),Z(`dialog`,{ref:e,"aria-labelledby":`too-large`,children:Z(`div`,{class:`stack`,children:[Z(`h2`,{id:`too-large`,children:U(`link-too-large-title`)}),Z(`p`,{children:U(`link-too-large-text`)}),Z(`div`,{class:`row`,children:[Z(`button`,{type:`button`,class:`button primary`,onClick:()=>{fl.value&&fp(`robots.txt`,fl.value.bytes),n()},children:[Z(Q,{name:`download`}),U(`download`)]}),Z(`button`,{type:`button`,class:`button`,onClick:n,children:U(`close`)})]})]})})]})}var _g={rules:[``,`file`],absent:[`note`,`note`],unreachable:[`error`,`error`],"no-such-host":[`warning`,`warning`],"not-fetched":[`warning`,`warning`]};function e_({overview:{report:e,status:t}}){let[n,r]=G.value?[`warning`,`edit`]:_g[e.access],i=W.value;return Z(`div`,{class:`status ${n}`,id:`status`,"data-access":e.access,children:[Z(Q,{name:r}),Z(`p`,{role:`status`,children:[Z(`strong`,{children:G.value?U(`draft-headline`):Z($,{text:t.headline})}),` `,Z(`span`,{children:G.value?U(`draft-cause`):Z($,{text:t.cause})})]}),i.kind===`site`&&Z(`button`,{type:`button`,class:`button quiet`,onClick:_l,children:[Z(Q,{name:`reset`}),U(`fetch-again`)]}),i.kind===`given`&&uu.value&&Z(`button`,{type:`button`,class:`button quiet`,onClick:of,children:[Z(Q,{name:`globe`}),U(`fetch-instead`)]}),i.kind===`example`&&Z(`span`,{class:`tag`,children:U(`example-tag`)}),Z(ah,{number:1})]})}function t_(){if(!_u.value)return Z(`div`,{class:`before-file`,children:Z(r_,{})});let e=X.value===`file`&&!ld.value,t=mg.find(e=>e.id===X.value)??mg[0],n=e||ld.value&&!t.alone,r=ld.value?mg:[mg[0],{id:sd},...mg.slice(1)];return Z(y,{children:[Z(e_,{overview:_u.value}),Z(`div`,{class:`tabs`,children:[Z(`nav`,{"aria-label":U(`views`),children:r.map(n=>Z(n_,{tab:n,isOpen:n.id===(e?sd:t.id)},n.id))}),Z(gg,{})]}),Z(`div`,{class:`workspace ${n&&!e?`split`:``}`,children:[!e&&Z(`div`,{class:`view stack`,id:`view-${t.id}`,children:Z(t.Body,{},t.id)}),Z(mm,{hidden:!n})]})]})}function n_({tab:e,isOpen:t}){let n=at(null);return rt(()=>{let e=n.current;t&&e&&e.parentElement?.scrollTo({left:e.offsetLeft-96})},[t]),Z(`button`,{type:`button`,ref:n,id:`tab-${e.id}`,"aria-current":t&&`page`,onClick:()=>uf(e.id),children:[U(`view-${e.id}`),e.Badge&&Z(e.Badge,{})]})}function r_(){let e=ll.value;return B.value===`failed`?Z(_p,{}):e?.state===`failed`?Z(mp,{icon:`error`,tone:`error`,title:nh(e.error),children:[Z(`p`,{children:Z(rh,{error:e.error})}),Z(`p`,{children:U(`fetch-failed-text`)}),Z(`div`,{class:`row`,children:[Z(`button`,{type:`button`,class:`button primary`,onClick:_l,children:U(`try-again`)}),Z(`button`,{type:`button`,class:`button`,onClick:lf,children:U(`paste-file`)})]})]}):e?.state===`fetching`?e.wait>0?Z(gp,{seconds:e.wait}):Z(mp,{title:U(`fetching-title`),children:[Z(`p`,{children:Z(`code`,{children:[ul.value,`/robots.txt`]})}),Z(`p`,{children:U(`fetching-text`)})]}):Z(hp,{})}function i_(){return np(`html`,cf)?Z(`p`,{class:`drop-hint`,children:[Z(Q,{name:`upload`}),U(`drop-hint`)]}):null}tr(()=>{document.documentElement.lang=H.value,document.documentElement.dataset.theme=lc.value,document.title=U(`page-title`)}),function(e,t){var n,r,i,a;j.__&&j.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=v(y,{children:[e]}),i=[],a=[],ae(t,t.__k,r||f,f,t.namespaceURI,r?null:t.firstChild?h.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,a),E(i,t.__k,a),t.__k.props.children=null}(Z(function(){return Z(y,{children:[Z(ap,{}),Z(`main`,{class:`page`,children:[Z(cp,{}),Z(t_,{}),Z(op,{}),Z(i_,{})]}),Z(rp,{})]})},{}),document.getElementById(`app`)),async function(){await rf(!0),addEventListener(`popstate`,()=>void rf(!1)),tr(()=>{let[e,t]=[ef.value,fu.value&&X.value===`url`];clearTimeout(tf),tf=setTimeout(async()=>{let n=t?location.pathname:(await pd(e)).fragment;e===ef.value&&history.replaceState(t?null:e,``,n)},300)})}(),sa();export{ml as $,ff as A,td as B,ep as C,it as Ct,pf as D,Z as E,hu as F,K as G,Y as H,id as I,fl as J,pu as K,ed as L,dd as M,ud as N,mf as O,fd as P,dl as Q,rd as R,fp as S,at as St,Q as T,y as Tt,cu as U,nd as V,J as W,eu as X,G as Y,ul as Z,em as _,_t,lh as a,mc as at,hp as b,P as bt,ih as c,H as ct,cm as d,aa as dt,pl as et,am as f,ia as ft,im as g,tn as gt,rm as h,ur as ht,uh as i,gc as it,df as j,sf as k,rh as l,ea as lt,$ as m,ra as mt,fh as n,il as nt,ch as o,hc as ot,om as p,ta as pt,tu as q,dh as r,al as rt,oh as s,U as st,og as t,W as tt,nh as u,r as ut,_p as v,F as vt,np as w,nt as wt,pp as x,ot as xt,mp as y,tr as yt,_u as z};