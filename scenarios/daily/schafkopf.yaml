# Append whole weeks at the end. Never change or remove a line: see docs/puzzles.md.
version: 1
id: schafkopf
spares:
  easy: [pkbf57gu, padai237, pckosv3y, pzngj64n, p7thbf6i, poc4padz, pg7edwew, pcvvvo7v, pmjmuozo, psfyr43g, p4or3q3t, pznfatia, psqxkadh, plpwajmy, peggo3tk]
  medium: [p3yrpx67, psyynpox, pg7pfnya, pbguxogs, plza6kp2, p4itzg43, pxhn5i2h, pbc2e5wi, p4z7tc5k, p7ssvnh6, pzf6dwz7, p6erbxqo, pm34ml5q, p5dmcgyb, a-generous-gift, poeiooyx, pgvcezri, three-suspects, pino7h6n, pypkdfaq, pfyrakdr, p5uhkaqf, piinviea, ptdt7ip3]
  hard: [pnuvhemb, pivxayu3, pyob3tme, pfj2ilsb, pv3w2sfh, p4hwt5hb]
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
  2026-12-06: pzsaivkm

  2026-12-07: ppcn7taw
  2026-12-08: p5he7myt
  2026-12-09: pvcfodc3
  2026-12-10: pizwgx7x
  2026-12-11: pkjmltag
  2026-12-12: to-the-rescue
  2026-12-13: p7plihtv

  2026-12-14: perrkklz
  2026-12-15: pv44uj5m
  2026-12-16: pyidcth4
  2026-12-17: pqtnjpsi
  2026-12-18: small-comfort
  2026-12-19: pwlapvzo
  2026-12-20: p6iob7gv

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
  2027-01-02: pz42d4dl
  2027-01-03: phvbpica

  2027-01-04: pdnu2i7i
  2027-01-05: pwag52it
  2027-01-06: pgqjwu6z
  2027-01-07: p5m3pf6s
  2027-01-08: phwl3tmt
  2027-01-09: pggbkwna
  2027-01-10: pnb3ayu4

  2027-01-11: p5zpjblv
  2027-01-12: ppexafm7
  2027-01-13: p3jruhmr
  2027-01-14: pyi4m4o6
  2027-01-15: p72dmegq
  2027-01-16: pq67xd7y
  2027-01-17: a-bet-is-a-bet

  2027-01-18: pl7h623u
  2027-01-19: phiwgm3q
  2027-01-20: pi4b3vbh
  2027-01-21: phs7tr6k
  2027-01-22: p3vjypgq
  2027-01-23: ptnaycyo
  2027-01-24: png5nsye

  2027-01-25: pisaixbv
  2027-01-26: p5ias5me
  2027-01-27: pqyvfpbc
  2027-01-28: pvxv7epc
  2027-01-29: pboear2d
  2027-01-30: pjogcy2z
  2027-01-31: penk7kqw

  2027-02-01: pxne2rzv
  2027-02-02: piz44vd4
  2027-02-03: pbqyqxui
  2027-02-04: pcilbhnu
  2027-02-05: px6oq4wx
  2027-02-06: pvkjjtvb
  2027-02-07: pyj6bfy5

  2027-02-08: force-of-habit
  2027-02-09: p6afifh5
  2027-02-10: pbyfyw2t
  2027-02-11: p4pjgf7q
  2027-02-12: pam6wfd2
  2027-02-13: psg2kael
  2027-02-14: panxtduw

  2027-02-15: pcwwtsco
  2027-02-16: pjbq5dla
  2027-02-17: pdjsexpw
  2027-02-18: pvds4gjc
  2027-02-19: pzm7ptqq
  2027-02-20: pxk5xtav
  2027-02-21: pusf47lp

  2027-02-22: ppwebiak
  2027-02-23: pe3qo7vl
  2027-02-24: psnc4mrs
  2027-02-25: pawshfps
  2027-02-26: pnj4uqtr
  2027-02-27: pzl5nmaa
  2027-02-28: pwwh6ncv

  2027-03-01: pe4res3z
  2027-03-02: plwqi5em
  2027-03-03: pfxv5h6b
  2027-03-04: pnjwxcup
  2027-03-05: pcurbvzj
  2027-03-06: pb7ffpyx
  2027-03-07: phclzfnq

  2027-03-08: pizsu7xd
  2027-03-09: p7r5g23k
  2027-03-10: pto45nfo
  2027-03-11: pecking-order
  2027-03-12: peujykso
  2027-03-13: p72pdexm
  2027-03-14: ppsez3fn

  2027-03-15: po7bsiln
  2027-03-16: p42voldj
  2027-03-17: pmgptchc
  2027-03-18: pkuummsr
  2027-03-19: pf6bynor
  2027-03-20: p3wkqrm6
  2027-03-21: pzbrbyjh

  2027-03-22: ptogokmc
  2027-03-23: pajbpjyt
  2027-03-24: poag6z3m
  2027-03-25: p7m2636b
  2027-03-26: pvaflxje
  2027-03-27: pvyp6oal
  2027-03-28: six-of-a-suit

  2027-03-29: p7l6ma4g
  2027-03-30: pzgfda2r
  2027-03-31: p74wfsre
  2027-04-01: phiuz72r
  2027-04-02: pcaccgri
  2027-04-03: ptvufk73
  2027-04-04: pxkze2ao

  2027-04-05: pbdug6wv
  2027-04-06: p5sj4wx7
  2027-04-07: pblvkcig
  2027-04-08: poobx45b
  2027-04-09: ps5vise4
  2027-04-10: peljhpve
  2027-04-11: pvi56nw7

  2027-04-12: pwsp77rk
  2027-04-13: ps4dqzau
  2027-04-14: pzkwjs3l
  2027-04-15: p4j6ilfa
  2027-04-16: pkcxkvsb
  2027-04-17: pntk5o3l
  2027-04-18: pkngic4b

  2027-04-19: pt4d65bn
  2027-04-20: p3sajo6c
  2027-04-21: prsqopb3
  2027-04-22: pyyc7bci
  2027-04-23: pnf3rv7i
  2027-04-24: povinf4r
  2027-04-25: after-the-storm

  2027-04-26: p5wqotla
  2027-04-27: p5soqscp
  2027-04-28: p272tadv
  2027-04-29: pga4ymko
  2027-04-30: phbwqxew
  2027-05-01: pgsqmify
  2027-05-02: the-landlords-rule

  2027-05-03: pnkiertk
  2027-05-04: pkwsslck
  2027-05-05: pnd3w7iq
  2027-05-06: pswh7cag
  2027-05-07: pbvao6tv
  2027-05-08: p7o2uvsk
  2027-05-09: pjvafnsf

  2027-05-10: pgi7acoz
  2027-05-11: pr74bumo
  2027-05-12: pnvflfxu
  2027-05-13: pwown7ll
  2027-05-14: p7bju2lb
  2027-05-15: pga7ae7x
  2027-05-16: pxzpwzzx

  2027-05-17: pfhh4yfp
  2027-05-18: p5jrt3qb
  2027-05-19: pkyrtael
  2027-05-20: pon34757
  2027-05-21: pvjjmeb6
  2027-05-22: pg4zrrkg
  2027-05-23: pbkncwp7

  2027-05-24: puolz3v7
  2027-05-25: pulztf2k
  2027-05-26: p6kwdcub
  2027-05-27: pdgwhepp
  2027-05-28: pgccc7pc
  2027-05-29: pdmbtwdm
  2027-05-30: pluk5mnq

  2027-05-31: psfnbwi3
  2027-06-01: pfboaqhy
  2027-06-02: pozmstg5
  2027-06-03: pl3hfjny
  2027-06-04: pnahdmnp
  2027-06-05: fat-chance
  2027-06-06: pe6cf4nn

  2027-06-07: pk5cc3cv
  2027-06-08: playing-it-safe
  2027-06-09: pnivobam
  2027-06-10: pzlve7pb
  2027-06-11: plzvvg4s
  2027-06-12: ps6zuzmk
  2027-06-13: pkybbmnu

  2027-06-14: p7hi3wxn
  2027-06-15: p26nrmv2
  2027-06-16: pg6jvcag
  2027-06-17: pj762lfg
  2027-06-18: p5uqziwb
  2027-06-19: p5ujhe5o
  2027-06-20: pe2iebly

  2027-06-21: pddwgda7
  2027-06-22: phjrbfvz
  2027-06-23: pbbgtn63
  2027-06-24: pwzwgr7d
  2027-06-25: pjufbryr
  2027-06-26: pzsi5i5c
  2027-06-27: p4yenqbf

  2027-06-28: pfv7rkx7
  2027-06-29: p2arppje
  2027-06-30: p2chztjy
  2027-07-01: pnnhm3xz
  2027-07-02: pvg6pgfh
  2027-07-03: mental-arithmetic
  2027-07-04: pysw3mj2

  2027-07-05: pcm5jxqv
  2027-07-06: pwbvli2i
  2027-07-07: pqptuy74
  2027-07-08: pxrkgyl7
  2027-07-09: p7h3vmhy
  2027-07-10: pcmqy7aw
  2027-07-11: pj224jeg

  2027-07-12: pqucvqe5
  2027-07-13: pasikdhb
  2027-07-14: pezhqvrb
  2027-07-15: one-word
  2027-07-16: pid56yha
  2027-07-17: deja-vu
  2027-07-18: pnx6t2ia

  2027-07-19: p2utxhpm
  2027-07-20: ptv4dqq3
  2027-07-21: piw5yvro
  2027-07-22: prok36kc
  2027-07-23: prgycffm
  2027-07-24: p4xugf7r
  2027-07-25: pisnrofp

  2027-07-26: poeswksn
  2027-07-27: pqa4pnqu
  2027-07-28: pg4awq77
  2027-07-29: pciuu4kf
  2027-07-30: p4tvfrqi
  2027-07-31: p5vxalhw
  2027-08-01: friend-or-foe

  2027-08-02: pezxroo4
  2027-08-03: pemiulzf
  2027-08-04: pbtqoxcw
  2027-08-05: pa5mhnyf
  2027-08-06: pn6ne5id
  2027-08-07: pv2bctcp
  2027-08-08: pyqsdq35

  2027-08-09: pfhs3rmd
  2027-08-10: phr4qxqv
  2027-08-11: pbluajbm
  2027-08-12: a-flying-start
  2027-08-13: pdrxnpc6
  2027-08-14: pdjh5tfv
  2027-08-15: pwuixwn7

  2027-08-16: p5i7lyln
  2027-08-17: pff2hbt7
  2027-08-18: pfgqkzzn
  2027-08-19: pzs5gh7y
  2027-08-20: ptysqkqc
  2027-08-21: pgqnnoln
  2027-08-22: p7jfknh3

  2027-08-23: p2mezgde
  2027-08-24: pwytfmrz
  2027-08-25: pkoeehqb
  2027-08-26: pkhcvdn7
  2027-08-27: pcvfev3q
  2027-08-28: pq24b2fr
  2027-08-29: p6ndawhf

  2027-08-30: p6d47lny
  2027-08-31: pylmptou
  2027-09-01: pjwpqi7m
  2027-09-02: before-you-speak
  2027-09-03: pzxw3jwo
  2027-09-04: pxpxffh3
  2027-09-05: p437ceht

  2027-09-06: ptyaitfy
  2027-09-07: puv2g5uw
  2027-09-08: pqzi73jt
  2027-09-09: px2uspg5
  2027-09-10: p3k4m5wj
  2027-09-11: pjgdfq46
  2027-09-12: paq27jfd

  2027-09-13: pi5kdgkl
  2027-09-14: pblzbr4p
  2027-09-15: ppfyv4jv
  2027-09-16: pij7vsog
  2027-09-17: pemooreg
  2027-09-18: phu5egqb
  2027-09-19: p5wcpumn

  2027-09-20: ptgrervu
  2027-09-21: pxgtylb5
  2027-09-22: p4wyusxj
  2027-09-23: p36jskrm
  2027-09-24: pr32oz4y
  2027-09-25: p4zzvqjv
  2027-09-26: pvsaqenz

  2027-09-27: povsx6c4
  2027-09-28: pyivhvmw
  2027-09-29: pwelwxi7
  2027-09-30: pblbvhfm
  2027-10-01: pm4upnhm
  2027-10-02: as-promised
  2027-10-03: pl2tqdip

  2027-10-04: ptzq3zqd
  2027-10-05: p7vpmcnw
  2027-10-06: pz6n35il
  2027-10-07: pukps5tv
  2027-10-08: pjipq5mt
  2027-10-09: pglueasi
  2027-10-10: pt7cw4ta

  2027-10-11: pfimdzsz
  2027-10-12: pw2okhn3
  2027-10-13: p46tqu4i
  2027-10-14: pxb2g2am
  2027-10-15: pwx7opz2
  2027-10-16: pyvkfqt4
  2027-10-17: pxtpzpb7

  2027-10-18: pg625p4o
  2027-10-19: pxudyjwy
  2027-10-20: pntawo2i
  2027-10-21: p6xk7hua
  2027-10-22: prm7f4io
  2027-10-23: pypenddr
  2027-10-24: pycfae6g

  2027-10-25: p2j2omtf
  2027-10-26: pvs4hgl7
  2027-10-27: pxxuwcjf
  2027-10-28: p55otvcw
  2027-10-29: puo6lwkd
  2027-10-30: p4gzknnn
  2027-10-31: pspnjoqr

  2027-11-01: p333algj
  2027-11-02: pgdeplhr
  2027-11-03: ptozvbnq
  2027-11-04: pufoosym
  2027-11-05: pmp5dtze
  2027-11-06: the-cousin-from-wisconsin
  2027-11-07: p5c7d4t3

  2027-11-08: p64oe2mu
  2027-11-09: pb4kw3on
  2027-11-10: p4kr633e
  2027-11-11: p2c6blan
  2027-11-12: p2q62hw4
  2027-11-13: pfq5k2gr
  2027-11-14: p4unhnus

  2027-11-15: pryhuam7
  2027-11-16: p7bcjipx
  2027-11-17: pl76lns2
  2027-11-18: p5swpsug
  2027-11-19: p6ynyztx
  2027-11-20: promotion
  2027-11-21: pnu4zhbb

  2027-11-22: pilt6eop
  2027-11-23: payhw5r2
  2027-11-24: ped2e37f
  2027-11-25: p7nmejc3
  2027-11-26: pr6v4auu
  2027-11-27: pcwflu5e
  2027-11-28: pplv3bo7

  2027-11-29: p445o6of
  2027-11-30: pblezemq
  2027-12-01: pdofd5qj
  2027-12-02: pykxwegk
  2027-12-03: psz4zpfw
  2027-12-04: p4r7gxps
  2027-12-05: the-alibi

  2027-12-06: a-picture-gallery
  2027-12-07: ptszefk5
  2027-12-08: pqzjgpdp
  2027-12-09: pjodmsr3
  2027-12-10: p432xzgh
  2027-12-11: pjlwzdfd
  2027-12-12: paypu3q7

  2027-12-13: p5cqrucc
  2027-12-14: pj5wkaxi
  2027-12-15: plxqsmew
  2027-12-16: pxeykfam
  2027-12-17: pm4ucw7e
  2027-12-18: four-applicants
  2027-12-19: pslihqej

  2027-12-20: pjv34fmx
  2027-12-21: a-present-for-sepp
  2027-12-22: pnma45bx
  2027-12-23: p25n7wzi
  2027-12-24: pttrqcpq
  2027-12-25: ppuacmwa
  2027-12-26: p7wfu2jb

  2027-12-27: sepp-objects
  2027-12-28: p7nvrdiv
  2027-12-29: pjy6jurf
  2027-12-30: pwyuqfoc
  2027-12-31: psar2v4r
  2028-01-01: pr6djune
  2028-01-02: py4p53me

  2028-01-03: pwyk4dz3
  2028-01-04: pbwv7n63
  2028-01-05: pucb754v
  2028-01-06: p6xkqawj
  2028-01-07: pfyishht
  2028-01-08: pbansfwj
  2028-01-09: pn2wv3b6

  2028-01-10: pmvfikmx
  2028-01-11: p4jj6loy
  2028-01-12: pdwzk7ts
  2028-01-13: pfrgfc7g
  2028-01-14: p6bo2mc5
  2028-01-15: p5ntoh7p
  2028-01-16: sepp-was-so-sure
