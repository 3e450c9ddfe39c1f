# Append whole weeks at the end. Never change or remove a line: see docs/puzzles.md.
version: 1
id: sheepshead
spares:
  easy: [pwi5cmvd, pqwljfa5, pe74dbyf, p426cilb, popsoavf]
  medium: [pidlck4i, pkvxarci, po3vgxdl, pc557qgf, plnwo3w4, phxhwvzv, pwjao62z, pajj2guy, pbmae7fi]
  hard: [pbi75c5a, pqlhw35o, ppxet535, pz6asqo6, pm6gos57]
days:
  2026-11-23: pjwcextm
  2026-11-24: p23kjqgz
  2026-11-25: ptxvgk6y
  2026-11-26: pjn5u3eo
  2026-11-27: ptc5isra
  2026-11-28: prd3h4in
  2026-11-29: psuyliug

  2026-11-30: pmfj677h
  2026-12-01: phbymvk5
  2026-12-02: pr4wdeiu
  2026-12-03: pi2ujmxx
  2026-12-04: pptdyztk
  2026-12-05: pru3p7dd
  2026-12-06: pl4purs6

  2026-12-07: p3yqfq5t
  2026-12-08: pxv2c7if
  2026-12-09: poex5q6i
  2026-12-10: pb2kipcu
  2026-12-11: p2wckmf7
  2026-12-12: paumnjbe
  2026-12-13: pqqn5fv2

  2026-12-14: pmggya33
  2026-12-15: py5n2ahc
  2026-12-16: p6eqg5k7
  2026-12-17: pqfvj5yz
  2026-12-18: p3jkop3w
  2026-12-19: pnhvcndr
  2026-12-20: pn4xucuh

  2026-12-21: p67jc22u
  2026-12-22: pw4rsbkl
  2026-12-23: pgxrgnpm
  2026-12-24: pih5k5tw
  2026-12-25: prtq67qa
  2026-12-26: ph3mmtlg
  2026-12-27: p65dyj76

  2026-12-28: pofjljfz
  2026-12-29: pmeezept
  2026-12-30: pg2sj5pi
  2026-12-31: ptoj3zoz
  2027-01-01: ptglelbb
  2027-01-02: pm6mk3vy
  2027-01-03: pz544zvr

  2027-01-04: pfsb5dp2
  2027-01-05: pedkbl36
  2027-01-06: pfkl7tgy
  2027-01-07: pfj4gfib
  2027-01-08: pme3ceqc
  2027-01-09: pjllgr7z
  2027-01-10: pvuy6vhd

  2027-01-11: p6ukg4if
  2027-01-12: pccab7s6
  2027-01-13: p2itbktt
  2027-01-14: phqefofr
  2027-01-15: pelv5dxp
  2027-01-16: pz36dzr2
  2027-01-17: pd7hspx4

  2027-01-18: p7dvmumu
  2027-01-19: pnguo5kl
  2027-01-20: p7vx7rws
  2027-01-21: plx7njrk
  2027-01-22: pza6pn5c
  2027-01-23: p3jb3w7u
  2027-01-24: p522sodc

  2027-01-25: pmykyduw
  2027-01-26: pvag3mrs
  2027-01-27: pewvq3yp
  2027-01-28: phwmsqhb
  2027-01-29: p55n3do4
  2027-01-30: pgshmg2c
  2027-01-31: pb7todbm

  2027-02-01: pui7uvmr
  2027-02-02: pemmd3f5
  2027-02-03: p5etlmhg
  2027-02-04: prz6w7wz
  2027-02-05: pcrbf724
  2027-02-06: pndv52y2
  2027-02-07: pdhgkcx5

  2027-02-08: pszzogij
  2027-02-09: pd6wqvmp
  2027-02-10: p5ewyqet
  2027-02-11: pfypg5oj
  2027-02-12: pz2go6g7
  2027-02-13: poeyifoc
  2027-02-14: pgcg7rcq

  2027-02-15: pj6toirm
  2027-02-16: pqeyys2v
  2027-02-17: pugwoz22
  2027-02-18: pkxlznbn
  2027-02-19: p5h222on
  2027-02-20: pi7f3rxb
  2027-02-21: p2prmota

  2027-02-22: p3xtccmh
  2027-02-23: pittqff2
  2027-02-24: ppgjarzk
  2027-02-25: ptmpdcau
  2027-02-26: pe5gr5ab
  2027-02-27: p5quomrg
  2027-02-28: p2xlcb3h

  2027-03-01: p22mkto6
  2027-03-02: pi6e7j2n
  2027-03-03: pv5mr2xd
  2027-03-04: p66ynhh5
  2027-03-05: plxsmpth
  2027-03-06: pqniavv3
  2027-03-07: ps44hwdo

  2027-03-08: pcvl3zg5
  2027-03-09: pjo5sugi
  2027-03-10: p4ih4fm2
  2027-03-11: phksgu47
  2027-03-12: pvvibkbk
  2027-03-13: phoyj2vl
  2027-03-14: p3ntnh7c

  2027-03-15: pu6zccwh
  2027-03-16: pu2yfra3
  2027-03-17: pj5tzqkp
  2027-03-18: pd4qrldy
  2027-03-19: p4gvkjpq
  2027-03-20: p7k5jt4q
  2027-03-21: plabrfs6

  2027-03-22: pk6dxduy
  2027-03-23: ptehgraw
  2027-03-24: p5ibdoog
  2027-03-25: pn66ejye
  2027-03-26: pj7wn3fq
  2027-03-27: p46mcjby
  2027-03-28: p27ac6bu

  2027-03-29: pmzkeql6
  2027-03-30: pm7dtsjm
  2027-03-31: puf2gh6u
  2027-04-01: p44svugs
  2027-04-02: p2pqzysi
  2027-04-03: patkdret
  2027-04-04: pha5ngi6

  2027-04-05: prpjw7ur
  2027-04-06: pealzq6m
  2027-04-07: putwuaqz
  2027-04-08: pnldo7j3
  2027-04-09: ps6nbjwe
  2027-04-10: pxb7h3w6
  2027-04-11: plzs3wlg

  2027-04-12: p4ieaegh
  2027-04-13: p7ozrlqe
  2027-04-14: pyx5mvmi
  2027-04-15: pjxc3h2w
  2027-04-16: p7hdqc4h
  2027-04-17: pjkpui76
  2027-04-18: pogi4gam

  2027-04-19: pex4wf5o
  2027-04-20: pbmvrbbb
  2027-04-21: pmvjgmt6
  2027-04-22: piacpalp
  2027-04-23: puaagycs
  2027-04-24: pg5xcuri
  2027-04-25: pwewgxk6

  2027-04-26: pjscwgdx
  2027-04-27: prr2d2jl
  2027-04-28: plsd7ulk
  2027-04-29: pongxhno
  2027-04-30: p5hwwfbu
  2027-05-01: pbibea4n
  2027-05-02: pziwbhmj

  2027-05-03: pxdxhcfj
  2027-05-04: pzguozyg
  2027-05-05: p3nu2yl2
  2027-05-06: ppxdrkr3
  2027-05-07: py4o3k4x
  2027-05-08: pz45wcmp
  2027-05-09: p5hbt2r7

  2027-05-10: pvfub3fl
  2027-05-11: pdvq6eez
  2027-05-12: pejopnyq
  2027-05-13: ptdtdqw3
  2027-05-14: pugj2wew
  2027-05-15: pr3cof4e
  2027-05-16: pc5ud5vj

  2027-05-17: pds67q5c
  2027-05-18: pwznc7ga
  2027-05-19: pbcucwep
  2027-05-20: phq4okdv
  2027-05-21: pj7guiox
  2027-05-22: pzmdczti
  2027-05-23: pzlffgxe

  2027-05-24: pfbqm6dm
  2027-05-25: p64kiare
  2027-05-26: pzyixhhq
  2027-05-27: pplyvzy4
  2027-05-28: pez6k37z
  2027-05-29: pqlmh7j3
  2027-05-30: pe3bgogk

  2027-05-31: pxdf7t4z
  2027-06-01: pu2nk3o7
  2027-06-02: p5hnrara
  2027-06-03: pvbfnyh3
  2027-06-04: pwa7gnsv
  2027-06-05: p2yxw4dn
  2027-06-06: p5jr5s4h

  2027-06-07: pzjrkkio
  2027-06-08: pjgpb7fa
  2027-06-09: pncytm64
  2027-06-10: pucikloj
  2027-06-11: pp27yqjy
  2027-06-12: pu3s4j4r
  2027-06-13: pmwzfoyp

  2027-06-14: pkg5q67c
  2027-06-15: p3sm6cet
  2027-06-16: pqpx3ihu
  2027-06-17: psnfkthp
  2027-06-18: p7zyceux
  2027-06-19: pojj2ier
  2027-06-20: p7ws5six

  2027-06-21: pawwwkml
  2027-06-22: pfff3zc7
  2027-06-23: pci2ocd2
  2027-06-24: p7oqomo6
  2027-06-25: p7fnkqha
  2027-06-26: p3rqmcos
  2027-06-27: pzseyahc

  2027-06-28: ppiqsruq
  2027-06-29: pree5qco
  2027-06-30: pxezdvql
  2027-07-01: phpl7eb2
  2027-07-02: pup7xztp
  2027-07-03: pcj2kloi
  2027-07-04: pdvcggyk

  2027-07-05: pqxbbaj5
  2027-07-06: pqxl5hfq
  2027-07-07: pa7fsdrj
  2027-07-08: pxcmq3uw
  2027-07-09: pavyg3dc
  2027-07-10: p25fdzra
  2027-07-11: pk267scg

  2027-07-12: py6o7u5t
  2027-07-13: p5yskb2d
  2027-07-14: p2bsfmdu
  2027-07-15: pxnidefo
  2027-07-16: p74jtbjh
  2027-07-17: pix4efnf
  2027-07-18: pj5qfc3t

  2027-07-19: plqxrknl
  2027-07-20: p7vt5b6w
  2027-07-21: p3tmvpwj
  2027-07-22: ptvoxzjo
  2027-07-23: p6qp55vg
  2027-07-24: pq6odndi
  2027-07-25: ppq5js5n

  2027-07-26: pketq5ed
  2027-07-27: pezhxhns
  2027-07-28: pe63hjtj
  2027-07-29: psycsccm
  2027-07-30: pvoockmj
  2027-07-31: p4rvz2ch
  2027-08-01: pxftlhnf

  2027-08-02: p3v65afv
  2027-08-03: p6kdv47d
  2027-08-04: pvmonkmc
  2027-08-05: pjdqz6jn
  2027-08-06: pumdlpra
  2027-08-07: prw4755z
  2027-08-08: pti4pwkc

  2027-08-09: p3xtmo5t
  2027-08-10: po3yedno
  2027-08-11: pjmv4wzf
  2027-08-12: pjckl442
  2027-08-13: pf2hvrgl
  2027-08-14: px4akv7z
  2027-08-15: pif3hcz4

  2027-08-16: p4ujtumr
  2027-08-17: pidqrtsk
  2027-08-18: pr65gtpj
  2027-08-19: pc4br266
  2027-08-20: p6u6xotn
  2027-08-21: p4b4aq4x
  2027-08-22: pnq2hals

  2027-08-23: pqloz5hf
  2027-08-24: pdbtcpfx
  2027-08-25: pysjb32q
  2027-08-26: pbtku55k
  2027-08-27: p4gcpkne
  2027-08-28: psalvg37
  2027-08-29: phnv3cst

  2027-08-30: pjvhl74c
  2027-08-31: pbxj6mnd
  2027-09-01: pommngzn
  2027-09-02: poz2q7mx
  2027-09-03: pd22whdu
  2027-09-04: p3a2poyp
  2027-09-05: pw7hwbxk

  2027-09-06: p2qcclnz
  2027-09-07: pwhwwmrd
  2027-09-08: p3dm2txo
  2027-09-09: przupgrf
  2027-09-10: pavw6mre
  2027-09-11: pzpxpher
  2027-09-12: p7k52dcu

  2027-09-13: p6g3gveg
  2027-09-14: p26k62mx
  2027-09-15: pt3wwrdu
  2027-09-16: pst4yin7
  2027-09-17: pp7lvfyp
  2027-09-18: pyrj5wm7
  2027-09-19: pv3teoeh

  2027-09-20: pyuvvsdt
  2027-09-21: puufjryy
  2027-09-22: pfinxc2v
  2027-09-23: pwahxza7
  2027-09-24: pm6eykq3
  2027-09-25: p4ttlb3q
  2027-09-26: po7augv3

  2027-09-27: p4j4cjan
  2027-09-28: piyqocew
  2027-09-29: psl46rj7
  2027-09-30: pn2i2ecp
  2027-10-01: pgrool6v
  2027-10-02: pvmy34su
  2027-10-03: p6zhfujm

  2027-10-04: ppjxwez2
  2027-10-05: prpgv3gi
  2027-10-06: pl4kozkc
  2027-10-07: p46mq6tt
  2027-10-08: pdqbpxcu
  2027-10-09: py3irf7x
  2027-10-10: plbh3n73

  2027-10-11: pgijlthq
  2027-10-12: pv6ldg2a
  2027-10-13: pw7uaivc
  2027-10-14: plrmrafc
  2027-10-15: p2el3rf7
  2027-10-16: pnguhr42
  2027-10-17: p2z4cyg7

  2027-10-18: plfe62ct
  2027-10-19: p5kyo7xg
  2027-10-20: pp44nl5x
  2027-10-21: pr2xklk7
  2027-10-22: prjphwld
  2027-10-23: ps23ofzn
  2027-10-24: pxls2262
