/** The commands of KaTeX that MediaWiki has too. A test asks its own checker about each one. */
export const MEDIAWIKI_COMMANDS: ReadonlySet<string> = new Set(
  `AA Alpha And Bbb Bbbk Beta Big Bigg Biggl Biggr Bigl Bigr Box Bumpeq Cap Chi Complex Cup Dagger
  Darr Delta Diamond Doteq Downarrow Epsilon Eta Finv Game Gamma H Harr Im Iota Kappa Lambda Larr
  Leftarrow Leftrightarrow Lleftarrow Longleftarrow Longleftrightarrow Longrightarrow Lrarr Lsh Mu
  N Nu O Omega Omicron P Phi Pi Pr Psi R Rarr Re Reals Rho Rightarrow Rrightarrow Rsh S Sigma
  Subset Supset Tau Theta Uarr Uparrow Updownarrow Upsilon Vdash Vert Vvdash Xi Z Zeta acute alef
  alefsym aleph alpha amalg angle approx approxeq arccos arcsin arctan arg ast asymp atop
  backepsilon backprime backsim backsimeq backslash bar barwedge bcancel because beta beth between
  bf big bigcap bigcirc bigcup bigg biggl biggr bigl bigodot bigoplus bigotimes bigr bigsqcup
  bigstar bigtriangledown bigtriangleup biguplus bigvee bigwedge binom blacklozenge blacksquare
  blacktriangle blacktriangledown blacktriangleleft blacktriangleright bmod bold boldsymbol bot
  bowtie boxdot boxminus boxplus boxtimes breve bull bullet bumpeq cal cancel cap cdot cdots
  centerdot cfrac check checkmark chi choose circ circeq circlearrowleft circlearrowright circledS
  circledast circledcirc circleddash clubs clubsuit cnums colon color complement cong coppa coprod
  cos cosh cot coth csc cup curlyeqprec curlyeqsucc curlyvee curlywedge curvearrowleft
  curvearrowright dArr dagger daleth darr dashv dbinom ddagger ddot ddots deg delta det dfrac
  diagdown diagup diamond diamonds diamondsuit digamma dim displaystyle div divideontimes dot
  doteq doteqdot dotplus dots dotsb dotsc dotsi dotsm dotso doublebarwedge doublecap doublecup
  downarrow downdownarrows downharpoonleft downharpoonright ell emph empty emptyset epsilon eqcirc
  eqsim eqslantgtr eqslantless equiv eta eth exist exists exp fallingdotseq flat forall frac frown
  gamma gcd ge geq geqq geqslant gets gg ggg gggtr gimel gnapprox gneq gneqq gnsim grave gtrapprox
  gtrdot gtreqless gtreqqless gtrless gtrsim gvertneqq hArr harr hat hbar hbox hearts heartsuit
  hline hom hookleftarrow hookrightarrow hphantom hslash iff iiiint iiint iint image imath implies
  in inf infin infty injlim int intercal iota isin it jmath kappa ker lArr lVert lambda land lang
  langle larr lbrace lbrack lceil ldots le left leftarrow leftarrowtail leftharpoondown
  leftharpoonup leftleftarrows leftrightarrow leftrightarrows leftrightharpoons
  leftrightsquigarrow leftthreetimes leq leqq leqslant lessapprox lessdot lesseqgtr lesseqqgtr
  lessgtr lesssim lfloor lg lim liminf limits limsup ll llcorner lll ln lnapprox lneq lneqq lnot
  lnsim log longleftarrow longleftrightarrow longmapsto longrightarrow looparrowleft
  looparrowright lor lozenge lrArr lrarr lrcorner ltimes lvertneqq mapsto mathbb mathbf mathbin
  mathcal mathclose mathfrak mathit mathop mathopen mathord mathpunct mathrel mathrm mathsf mathtt
  max mbox measuredangle mho mid min mod models mp mu multimap nLeftarrow nLeftrightarrow
  nRightarrow nVDash nVdash nabla natnums natural ncong ne nearrow neg neq nexists ngeq ngeqq
  ngeqslant ngtr ni nleftarrow nleftrightarrow nleq nleqq nleqslant nless nmid nolimits not notin
  nparallel nprec npreceq nrightarrow nshortmid nshortparallel nsim nsubseteq nsubseteqq nsucc
  nsucceq nsupseteq nsupseteqq ntriangleleft ntrianglelefteq ntriangleright ntrianglerighteq nu
  nvDash nvdash nwarrow odot oiiint oiint oint omega omicron ominus operatorname oplus oslash
  otimes over overbrace overleftarrow overleftrightarrow overline overrightarrow overset parallel
  partial perp phantom phi pi pitchfork plusmn pm pmod prec precapprox preccurlyeq preceq
  precnapprox precneqq precnsim precsim prime prod projlim propto psi qquad quad rArr rVert rang
  rangle rarr rbrace rbrack rceil real reals restriction rfloor rho right rightarrow
  rightarrowtail rightharpoondown rightharpoonup rightleftarrows rightleftharpoons
  rightrightarrows rightsquigarrow rightthreetimes risingdotseq rm rtimes scriptscriptstyle
  scriptstyle sdot searrow sec sect setminus sharp shortmid shortparallel sigma sim simeq sin sinh
  smallfrown smallsetminus smallsmile smile spades spadesuit sphericalangle sqcap sqcup sqrt
  sqsubset sqsubseteq sqsupset sqsupseteq square stackrel star sub sube subset subseteq subseteqq
  subsetneq subsetneqq succ succapprox succcurlyeq succeq succnapprox succneqq succnsim succsim
  sum sup supe supset supseteq supseteqq supsetneq supsetneqq surd swarrow tan tanh tau tbinom
  text textbf textit textrm textsf textstyle texttt tfrac therefore theta thetasym thickapprox
  thicksim tilde times to top triangle triangledown triangleleft trianglelefteq triangleq
  triangleright trianglerighteq twoheadleftarrow twoheadrightarrow uArr uarr ulcorner underbrace
  underline underset uparrow updownarrow upharpoonleft upharpoonright uplus upsilon upuparrows
  urcorner vDash varDelta varGamma varLambda varOmega varPhi varPi varSigma varTheta varUpsilon
  varXi varcoppa varepsilon varinjlim varkappa varliminf varlimsup varnothing varphi varpi
  varprojlim varpropto varrho varsigma varsubsetneq varsubsetneqq varsupsetneq varsupsetneqq
  vartheta vartriangle vartriangleleft vartriangleright vdash vdots vec vee veebar vert vphantom
  wedge weierp widehat widetilde wp wr xcancel xi xleftarrow xrightarrow zeta`.split(/\s+/),
);
