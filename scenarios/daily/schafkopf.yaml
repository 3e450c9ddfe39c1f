# Append whole weeks at the end. Never change or remove a line: docs/teachers/puzzles.md.
version: 1
id: schafkopf
spares:
  easy: [pkbf57gu, padai237, prvlgdsu, p3evfk7d, pwsqxydb, pckosv3y, pzngj64n, p7thbf6i, poc4padz, pg7edwew, pcvvvo7v, pmjmuozo, psfyr43g, p4or3q3t, pznfatia, psqxkadh, plpwajmy]
  medium: [p3yrpx67, psyynpox, pg7pfnya, pbguxogs, plza6kp2, p4itzg43, pxhn5i2h, pvtaczun, pbc2e5wi, p4z7tc5k, p7ssvnh6, pzf6dwz7, p6erbxqo, pm34ml5q, p5dmcgyb, a-generous-gift, poeiooyx, pgvcezri, three-suspects, pino7h6n, pypkdfaq, pfyrakdr, pydigdw2, p5uhkaqf, piinviea, ptdt7ip3]
  hard: [pbz55mcu, pnuvhemb, pgnt5yxa, pivxayu3, pyob3tme, pdpzruqb]
successors:
  phvbpica: p2uhn6fu
  pgqjwu6z: p26fftqu
  png5nsye: p4luutwq
  pqyvfpbc: p3jy2gut
  pjogcy2z: p7bxhk27
  panxtduw: pa6iysst
  pvds4gjc: p3udq5ea
  pdj2kvnr: pai2hxqw
  pto45nfo: p432mceu
  p3wkqrm6: pcd6uls5
  pnj4uqtr: p45m5jrv
  pmgptchc: p47s4yq2
  poag6z3m: p4b7ssmf
  pxkze2ao: pecflwhm
  pkcxkvsb: p4dfayer
  piwgefk7: pei52imv
  p2jjtafs: p5fdmwxq
  p7o2uvsk: pfivtdg3
  pnvflfxu: p5wgt5fq
  pon34757: p6xg36fb
  pe6cf4nn: php2bacz
  pbkncwp7: pi2rmwss
  p5ujhe5o: pjdq6p5t
  pkybbmnu: pjgm4xgt
  pqptuy74: p7ny6uk2
  p2rtvcqj: p7osurx2
  pfgqkzzn: p7r6cxkc
  pdjh5tfv: plb3krco
  paq27jfd: pmeqc3gp
  p5wcpumn: pog7pl7u
  p36jskrm: paimvgcu
  pvsaqenz: poo45lsr
  pycfae6g: pqo3sqjw
  p4gzknnn: pqvef63f
  pxxuwcjf: patohhdq
  p5c7d4t3: pvoaslce
  p4r7gxps: pwdmmwxi
  p4unhnus: px52qvt6
  p2c6blan: pb2madnk
  pbhrv4o7: pamigyek
  pjlwzdfd: pxeebg6x
  pvasdlp7: pybb2dhe
  ppekyxuc: pbdl3dnj
days:
  2026-11-23: pd6z7hf6
  2026-11-24: p3bjbpgy
  2026-11-25: p3bswjud
  2026-11-26: pafyvse6
  2026-11-27: pn6vvid3
  2026-11-28: pfcuznvb
  2026-11-29: pfsep7yd

  2026-11-30: p5apwjke
  2026-12-01: testing-the-water
  2026-12-02: pho4b7lf
  2026-12-03: pobxzepx
  2026-12-04: pcbpa7io
  2026-12-05: count-it-again
  2026-12-06: pfoklifo

  2026-12-07: ppcn7taw
  2026-12-08: p5he7myt
  2026-12-09: pvcfodc3
  2026-12-10: pizwgx7x
  2026-12-11: pkjmltag
  2026-12-12: p6nggtu3
  2026-12-13: p7plihtv

  2026-12-14: perrkklz
  2026-12-15: pv44uj5m
  2026-12-16: pyidcth4
  2026-12-17: pqtnjpsi
  2026-12-18: small-comfort
  2026-12-19: pwlapvzo
  2026-12-20: pbjg5egc

  2026-12-21: puwgshfh
  2026-12-22: pn4yyjsq
  2026-12-23: prcttcb6
  2026-12-24: p3utqoiy
  2026-12-25: py6la6iu
  2026-12-26: ptfgjzyo
  2026-12-27: p4ez6ely

  2026-12-28: pg22zjdp
  2026-12-29: pipcypex
  2026-12-30: pw42x3yc
  2026-12-31: posske6n
  2027-01-01: pbntrjio
  2027-01-02: to-the-rescue
  2027-01-03: phvbpica

  2027-01-04: pdnu2i7i
  2027-01-05: pwag52it
  2027-01-06: pgqjwu6z
  2027-01-07: p5m3pf6s
  2027-01-08: pkytu4tx
  2027-01-09: pggbkwna
  2027-01-10: pnb3ayu4

  2027-01-11: pisaixbv
  2027-01-12: ppexafm7
  2027-01-13: p3jruhmr
  2027-01-14: pyi4m4o6
  2027-01-15: p72dmegq
  2027-01-16: pq67xd7y
  2027-01-17: pf6xvlvx

  2027-01-18: pl7h623u
  2027-01-19: phiwgm3q
  2027-01-20: phwl3tmt
  2027-01-21: phs7tr6k
  2027-01-22: p3vjypgq
  2027-01-23: ptnaycyo
  2027-01-24: png5nsye

  2027-01-25: pl6htyxj
  2027-01-26: p5ias5me
  2027-01-27: pqyvfpbc
  2027-01-28: pi4b3vbh
  2027-01-29: pboear2d
  2027-01-30: pjogcy2z
  2027-01-31: a-bet-is-a-bet

  2027-02-01: pxne2rzv
  2027-02-02: piz44vd4
  2027-02-03: pvxv7epc
  2027-02-04: pcilbhnu
  2027-02-05: px6oq4wx
  2027-02-06: pz42d4dl
  2027-02-07: pzrinkgc

  2027-02-08: pjbq5dla
  2027-02-09: posk4fix
  2027-02-10: pbyfyw2t
  2027-02-11: pzm7ptqq
  2027-02-12: pbqyqxui
  2027-02-13: psg2kael
  2027-02-14: panxtduw

  2027-02-15: ppwebiak
  2027-02-16: pe4res3z
  2027-02-17: pdjsexpw
  2027-02-18: pvds4gjc
  2027-02-19: pxhtysx5
  2027-02-20: pxk5xtav
  2027-02-21: pdj2kvnr

  2027-02-22: p5zpjblv
  2027-02-23: plwqi5em
  2027-02-24: pto45nfo
  2027-02-25: po5faksa
  2027-02-26: pcurbvzj
  2027-02-27: p3wkqrm6
  2027-02-28: pwwh6ncv

  2027-03-01: pcwwtsco
  2027-03-02: p7r5g23k
  2027-03-03: pfxv5h6b
  2027-03-04: psnc4mrs
  2027-03-05: pam6wfd2
  2027-03-06: p72pdexm
  2027-03-07: penk7kqw

  2027-03-08: p42voldj
  2027-03-09: p6afifh5
  2027-03-10: pnj4uqtr
  2027-03-11: pdpu77xm
  2027-03-12: pawshfps
  2027-03-13: pvyp6oal
  2027-03-14: pzl5nmaa

  2027-03-15: pizsu7xd
  2027-03-16: pe3qo7vl
  2027-03-17: p7m2636b
  2027-03-18: p4pjgf7q
  2027-03-19: pmgptchc
  2027-03-20: phclzfnq
  2027-03-21: pzbrbyjh

  2027-03-22: ptogokmc
  2027-03-23: pajbpjyt
  2027-03-24: pnjwxcup
  2027-03-25: poag6z3m
  2027-03-26: pf6bynor
  2027-03-27: pusf47lp
  2027-03-28: ppsez3fn

  2027-03-29: pt4d65bn
  2027-03-30: force-of-habit
  2027-03-31: p74wfsre
  2027-04-01: peujykso
  2027-04-02: pk5sxakg
  2027-04-03: pxkze2ao
  2027-04-04: pyj6bfy5

  2027-04-05: po7bsiln
  2027-04-06: pzgfda2r
  2027-04-07: pblvkcig
  2027-04-08: pecking-order
  2027-04-09: phiuz72r
  2027-04-10: peljhpve
  2027-04-11: ptvufk73

  2027-04-12: pbdug6wv
  2027-04-13: ps4dqzau
  2027-04-14: pvaflxje
  2027-04-15: pkcxkvsb
  2027-04-16: poobx45b
  2027-04-17: pntk5o3l
  2027-04-18: piwgefk7

  2027-04-19: pot4ifqx
  2027-04-20: pfhh4yfp
  2027-04-21: p2jjtafs
  2027-04-22: pkuummsr
  2027-04-23: pzkwjs3l
  2027-04-24: pluk5mnq
  2027-04-25: the-landlords-rule

  2027-04-26: pnkiertk
  2027-04-27: p5soqscp
  2027-04-28: p4j6ilfa
  2027-04-29: p272tadv
  2027-04-30: phbwqxew
  2027-05-01: pkngic4b
  2027-05-02: six-of-a-suit

  2027-05-03: pahv4y22
  2027-05-04: pb2nxckw
  2027-05-05: pyyc7bci
  2027-05-06: pvjjmeb6
  2027-05-07: pga4ymko
  2027-05-08: pvi56nw7
  2027-05-09: p7o2uvsk

  2027-05-10: p7l6ma4g
  2027-05-11: pfboaqhy
  2027-05-12: pnvflfxu
  2027-05-13: pnd3w7iq
  2027-05-14: prsqopb3
  2027-05-15: after-the-storm
  2027-05-16: pgsqmify

  2027-05-17: p5sj4wx7
  2027-05-18: pr74bumo
  2027-05-19: pcaccgri
  2027-05-20: ps5vise4
  2027-05-21: pswh7cag
  2027-05-22: povinf4r
  2027-05-23: pxzpwzzx

  2027-05-24: puolz3v7
  2027-05-25: pkwsslck
  2027-05-26: pbvao6tv
  2027-05-27: p7bju2lb
  2027-05-28: pon34757
  2027-05-29: pjvafnsf
  2027-05-30: pg4zrrkg

  2027-05-31: pk5cc3cv
  2027-06-01: p5jrt3qb
  2027-06-02: p6kwdcub
  2027-06-03: pkyrtael
  2027-06-04: pnahdmnp
  2027-06-05: pdmbtwdm
  2027-06-06: fat-chance

  2027-06-07: pddwgda7
  2027-06-08: phjrbfvz
  2027-06-09: pwown7ll
  2027-06-10: pdgwhepp
  2027-06-11: pozmstg5
  2027-06-12: pzsi5i5c
  2027-06-13: ps6zuzmk

  2027-06-14: p26nrmv2
  2027-06-15: pukaioww
  2027-06-16: pl3hfjny
  2027-06-17: pzlve7pb
  2027-06-18: pdw7rj77
  2027-06-19: pe6cf4nn
  2027-06-20: pysw3mj2

  2027-06-21: pwsp77rk
  2027-06-22: pfv7rkx7
  2027-06-23: pnivobam
  2027-06-24: plzvvg4s
  2027-06-25: pwzwgr7d
  2027-06-26: pbkncwp7
  2027-06-27: pe2iebly

  2027-06-28: pasikdhb
  2027-06-29: pqucvqe5
  2027-06-30: pbvwza4n
  2027-07-01: p26xpobe
  2027-07-02: p5uqziwb
  2027-07-03: pj224jeg
  2027-07-04: p5ujhe5o

  2027-07-05: p5i7lyln
  2027-07-06: p5wqotla
  2027-07-07: pjufbryr
  2027-07-08: p2chztjy
  2027-07-09: pbrrfvis
  2027-07-10: p5vxalhw
  2027-07-11: pkybbmnu

  2027-07-12: pulztf2k
  2027-07-13: pwbvli2i
  2027-07-14: pnnhm3xz
  2027-07-15: ptsgo3ud
  2027-07-16: p7h3vmhy
  2027-07-17: pcmqy7aw
  2027-07-18: deja-vu

  2027-07-19: ptyaitfy
  2027-07-20: p2utxhpm
  2027-07-21: pgccc7pc
  2027-07-22: pqptuy74
  2027-07-23: pid56yha
  2027-07-24: p4xugf7r
  2027-07-25: mental-arithmetic

  2027-07-26: pemiulzf
  2027-07-27: psfnbwi3
  2027-07-28: piw5yvro
  2027-07-29: p2rtvcqj
  2027-07-30: pjzl2eei
  2027-07-31: p6ndawhf
  2027-08-01: pnx6t2ia

  2027-08-02: plqjrswl
  2027-08-03: pff2hbt7
  2027-08-04: one-word
  2027-08-05: pulccqm5
  2027-08-06: ptysqkqc
  2027-08-07: p4yenqbf
  2027-08-08: pssm73oo

  2027-08-09: poeswksn
  2027-08-10: phr4qxqv
  2027-08-11: prb43h7r
  2027-08-12: pciuu4kf
  2027-08-13: prgycffm
  2027-08-14: pyqsdq35
  2027-08-15: pisnrofp

  2027-08-16: p2mezgde
  2027-08-17: playing-it-safe
  2027-08-18: pbluajbm
  2027-08-19: pg4awq77
  2027-08-20: pj762lfg
  2027-08-21: friend-or-foe
  2027-08-22: pv2bctcp

  2027-08-23: p7hi3wxn
  2027-08-24: pfhs3rmd
  2027-08-25: pdrxnpc6
  2027-08-26: pr6kjsnh
  2027-08-27: pn6ne5id
  2027-08-28: pxpxffh3
  2027-08-29: pwuixwn7

  2027-08-30: ptzq3zqd
  2027-08-31: puv2g5uw
  2027-09-01: pbbgtn63
  2027-09-02: pbtqoxcw
  2027-09-03: p4wyusxj
  2027-09-04: pgqnnoln
  2027-09-05: p7jfknh3

  2027-09-06: ptszefk5
  2027-09-07: p2arppje
  2027-09-08: pkoeehqb
  2027-09-09: pkhcvdn7
  2027-09-10: pvg6pgfh
  2027-09-11: pq24b2fr
  2027-09-12: phu5egqb

  2027-09-13: pcm5jxqv
  2027-09-14: pylmptou
  2027-09-15: pfgqkzzn
  2027-09-16: ptmpmj32
  2027-09-17: pzxw3jwo
  2027-09-18: pdjh5tfv
  2027-09-19: p437ceht

  2027-09-20: p333algj
  2027-09-21: pg625p4o
  2027-09-22: pxrkgyl7
  2027-09-23: pqzi73jt
  2027-09-24: pjwpqi7m
  2027-09-25: pyvkfqt4
  2027-09-26: paq27jfd

  2027-09-27: pi5kdgkl
  2027-09-28: pqa4pnqu
  2027-09-29: p3k4m5wj
  2027-09-30: pzs5gh7y
  2027-10-01: p4tvfrqi
  2027-10-02: p4zzvqjv
  2027-10-03: p5wcpumn

  2027-10-04: ptv4dqq3
  2027-10-05: pyivhvmw
  2027-10-06: pblbvhfm
  2027-10-07: pezhqvrb
  2027-10-08: pm4upnhm
  2027-10-09: pl2tqdip
  2027-10-10: pjgdfq46

  2027-10-11: pj5wkaxi
  2027-10-12: pilt6eop
  2027-10-13: a-flying-start
  2027-10-14: px2uspg5
  2027-10-15: p36jskrm
  2027-10-16: as-promised
  2027-10-17: pt7cw4ta

  2027-10-18: pxgtylb5
  2027-10-19: p7ltqdlz
  2027-10-20: ppfyv4jv
  2027-10-21: pij7vsog
  2027-10-22: pr32oz4y
  2027-10-23: pvsaqenz
  2027-10-24: pxtpzpb7

  2027-10-25: pezxroo4
  2027-10-26: p7bcjipx
  2027-10-27: pwelwxi7
  2027-10-28: pmdf3zap
  2027-10-29: pukps5tv
  2027-10-30: pk6eibk7
  2027-10-31: pspnjoqr

  2027-11-01: pw2okhn3
  2027-11-02: pgdeplhr
  2027-11-03: before-you-speak
  2027-11-04: pwx7opz2
  2027-11-05: pz6n35il
  2027-11-06: pypenddr
  2027-11-07: promotion

  2027-11-08: pfimdzsz
  2027-11-09: pbwv7n63
  2027-11-10: p46tqu4i
  2027-11-11: pjipq5mt
  2027-11-12: pxb2g2am
  2027-11-13: pycfae6g
  2027-11-14: the-cousin-from-wisconsin

  2027-11-15: pvs4hgl7
  2027-11-16: ppl3mnc6
  2027-11-17: p5twbobx
  2027-11-18: p6xk7hua
  2027-11-19: pntawo2i
  2027-11-20: pnu4zhbb
  2027-11-21: p4gzknnn

  2027-11-22: p445o6of
  2027-11-23: pwytfmrz
  2027-11-24: pxxuwcjf
  2027-11-25: pufoosym
  2027-11-26: pa5mhnyf
  2027-11-27: p5c7d4t3
  2027-11-28: pfq5k2gr

  2027-11-29: p6d47lny
  2027-11-30: p3xqaik3
  2027-12-01: puo6lwkd
  2027-12-02: psz4zpfw
  2027-12-03: p4kr633e
  2027-12-04: p4r7gxps
  2027-12-05: paypu3q7

  2027-12-06: p64oe2mu
  2027-12-07: pkzhpx7x
  2027-12-08: pcvfev3q
  2027-12-09: pmp5dtze
  2027-12-10: pl76lns2
  2027-12-11: p4unhnus
  2027-12-12: pcwflu5e

  2027-12-13: p5cqrucc
  2027-12-14: powprkif
  2027-12-15: pjodmsr3
  2027-12-16: p2c6blan
  2027-12-17: p7nmejc3
  2027-12-18: pbansfwj
  2027-12-19: the-alibi

  2027-12-20: pbhrv4o7
  2027-12-21: pblzbr4p
  2027-12-22: pr6v4auu
  2027-12-23: p432xzgh
  2027-12-24: p55otvcw
  2027-12-25: pjlwzdfd
  2027-12-26: ppuacmwa

  2027-12-27: a-picture-gallery
  2027-12-28: payhw5r2
  2027-12-29: p6ynyztx
  2027-12-30: pttrqcpq
  2027-12-31: pykxwegk
  2028-01-01: pplv3bo7
  2028-01-02: four-applicants

  2028-01-03: pwyk4dz3
  2028-01-04: pv3fixgx
  2028-01-05: pemooreg
  2028-01-06: pxeykfam
  2028-01-07: pdofd5qj
  2028-01-08: pr6djune
  2028-01-09: p4hwt5hb

  2028-01-10: pjv34fmx
  2028-01-11: povsx6c4
  2028-01-12: pnma45bx
  2028-01-13: pm4ucw7e
  2028-01-14: prm7f4io
  2028-01-15: pvasdlp7
  2028-01-16: py4p53me

  2028-01-17: p2rm2v7w
  2028-01-18: pyeapbvc
  2028-01-19: pwyuqfoc
  2028-01-20: pqzjgpdp
  2028-01-21: p25n7wzi
  2028-01-22: pb57r57m
  2028-01-23: p7wfu2jb

  2028-01-24: pkjjdvjo
  2028-01-25: ptgrervu
  2028-01-26: ppekyxuc
  2028-01-27: psar2v4r
  2028-01-28: p5swpsug
  2028-01-29: pyhvwxyh
  2028-01-30: pn2wv3b6

  2028-01-31: p7nvrdiv
  2028-02-01: puioy5j5
  2028-02-02: ptozvbnq
  2028-02-03: pjy6jurf
  2028-02-04: pfrgfc7g
  2028-02-05: p5ntoh7p
  2028-02-06: sepp-was-so-sure
