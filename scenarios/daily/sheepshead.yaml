# Append whole weeks at the end. Never change or remove a line: docs/teachers/puzzles.md.
version: 1
id: sheepshead
spares:
  easy: [pwi5cmvd, pqwljfa5, pe74dbyf, p426cilb, popsoavf]
  medium: [pidlck4i, pkvxarci, po3vgxdl, pc557qgf, plnwo3w4, phxhwvzv, pwjao62z, pajj2guy, paskouvu, pbmae7fi]
  hard: [pbi75c5a, pqlhw35o, ppxet535, pz6asqo6, pm6gos57, pnypj6aa]
successors:
  pfw7lc5m: p3elvt4a
  piv5mprk: p4oq5crg
  poah5ut4: p5wgixjc
  paumnjbe: p5i5f4di
  p7twq4ym: p5xrdclg
  pnguo5kl: p3athuyo
  pqus5dwv: p66ifuul
  po4azjbk: p6oe3xen
  puf26jac: pail3vqp
  prqnakxu: p7aj6ldd
  pehv64wd: pckbx3cx
  p2wnuquc: pbkptxui
  pafwrsnh: pev5viup
  p3skshz3: pbyyy74j
  plroavay: pfhd2mc6
  pupy57b3: ph5fl3to
  pf3ph44z: pj5xflkq
  pcj2rvp6: pln236np
  pxgncwar: pmcj2a4x
  pysk7chs: pcs4ylea
  p2cm37lz: pmjcjlin
  pvgkkfmx: pgcfvno4
  prvrxeop: pnnnxoqm
  pnfwxor3: pq3dfla4
  px34s6pu: pgs2qmaw
  povib3sc: pijmhqlk
  p7jlmgfp: pj2z3msw
days:
  2026-11-23: pjwcextm
  2026-11-24: p23kjqgz
  2026-11-25: ptxvgk6y
  2026-11-26: pjn5u3eo
  2026-11-27: ptc5isra
  2026-11-28: prd3h4in
  2026-11-29: pv7t4ggd

  2026-11-30: p3yqfq5t
  2026-12-01: pmfj677h
  2026-12-02: p6elmtl5
  2026-12-03: pptdyztk
  2026-12-04: pi2ujmxx
  2026-12-05: pxltaxj4
  2026-12-06: pm6mk3vy

  2026-12-07: p67jc22u
  2026-12-08: pw4rsbkl
  2026-12-09: poex5q6i
  2026-12-10: pih5k5tw
  2026-12-11: pzpd6qzv
  2026-12-12: ph3mmtlg
  2026-12-13: pl4purs6

  2026-12-14: pofjljfz
  2026-12-15: phbymvk5
  2026-12-16: p4r3jvrq
  2026-12-17: pr4wdeiu
  2026-12-18: pqfvj5yz
  2026-12-19: pva27fiw
  2026-12-20: psuyliug

  2026-12-21: pmggya33
  2026-12-22: pedkbl36
  2026-12-23: p2wckmf7
  2026-12-24: prtq67qa
  2026-12-25: pb2kipcu
  2026-12-26: pjllgr7z
  2026-12-27: p3egyq4s

  2026-12-28: plkejuja
  2026-12-29: p6ukg4if
  2026-12-30: p3k35u3r
  2026-12-31: p3jkop3w
  2027-01-01: ptglelbb
  2027-01-02: pbv2jj6p
  2027-01-03: pgshmg2c

  2027-01-04: pfsb5dp2
  2027-01-05: pmykyduw
  2027-01-06: pptyuoai
  2027-01-07: pgxrgnpm
  2027-01-08: ptoj3zoz
  2027-01-09: pfw7lc5m
  2027-01-10: p3jb3w7u

  2027-01-11: pmeezept
  2027-01-12: pszzogij
  2027-01-13: pg2sj5pi
  2027-01-14: pfj4gfib
  2027-01-15: piv5mprk
  2027-01-16: poeyifoc
  2027-01-17: pqqn5fv2

  2027-01-18: pccab7s6
  2027-01-19: py5n2ahc
  2027-01-20: pme3ceqc
  2027-01-21: poah5ut4
  2027-01-22: p2itbktt
  2027-01-23: pin2kx7i
  2027-01-24: puaqd2id

  2027-01-25: pemmd3f5
  2027-01-26: pui7uvmr
  2027-01-27: pfkl7tgy
  2027-01-28: phwmsqhb
  2027-01-29: pelv5dxp
  2027-01-30: pz36dzr2
  2027-01-31: paumnjbe

  2027-02-01: p7dvmumu
  2027-02-02: p3xtccmh
  2027-02-03: p7vx7rws
  2027-02-04: plx7njrk
  2027-02-05: pcrbf724
  2027-02-06: pc2g4gfe
  2027-02-07: pndv52y2

  2027-02-08: pqeyys2v
  2027-02-09: p22mkto6
  2027-02-10: p5etlmhg
  2027-02-11: p55n3do4
  2027-02-12: pza6pn5c
  2027-02-13: p5quomrg
  2027-02-14: p7twq4ym

  2027-02-15: pd6wqvmp
  2027-02-16: pj6toirm
  2027-02-17: pewvq3yp
  2027-02-18: prz6w7wz
  2027-02-19: psu4r7xu
  2027-02-20: pi7f3rxb
  2027-02-21: pz544zvr

  2027-02-22: pi6e7j2n
  2027-02-23: pnguo5kl
  2027-02-24: pugwoz22
  2027-02-25: pukcgbib
  2027-02-26: ptmpdcau
  2027-02-27: pqniavv3
  2027-02-28: p65dyj76

  2027-03-01: pittqff2
  2027-03-02: pu6zccwh
  2027-03-03: p5ewyqet
  2027-03-04: pz2go6g7
  2027-03-05: pfypg5oj
  2027-03-06: p7k5jt4q
  2027-03-07: pn4xucuh

  2027-03-08: pcvl3zg5
  2027-03-09: pp2ulx74
  2027-03-10: ppgjarzk
  2027-03-11: p5h222on
  2027-03-12: pkxlznbn
  2027-03-13: phoyj2vl
  2027-03-14: pqus5dwv

  2027-03-15: pu2yfra3
  2027-03-16: pmzkeql6
  2027-03-17: p4ih4fm2
  2027-03-18: po4azjbk
  2027-03-19: plxsmpth
  2027-03-20: p46mcjby
  2027-03-21: pnhvcndr

  2027-03-22: pjo5sugi
  2027-03-23: pk6dxduy
  2027-03-24: pv5mr2xd
  2027-03-25: pe5gr5ab
  2027-03-26: pd4qrldy
  2027-03-27: patkdret
  2027-03-28: puf26jac

  2027-03-29: prpjw7ur
  2027-03-30: p7ozrlqe
  2027-03-31: p5ibdoog
  2027-04-01: prqnakxu
  2027-04-02: p2pqzysi
  2027-04-03: p27ac6bu
  2027-04-04: pehv64wd

  2027-04-05: pm7dtsjm
  2027-04-06: pealzq6m
  2027-04-07: pj5tzqkp
  2027-04-08: p2wnuquc
  2027-04-09: pvvibkbk
  2027-04-10: pha5ngi6
  2027-04-11: pafwrsnh

  2027-04-12: ptehgraw
  2027-04-13: prr2d2jl
  2027-04-14: puf2gh6u
  2027-04-15: p4gvkjpq
  2027-04-16: p7hdqc4h
  2027-04-17: pxb7h3w6
  2027-04-18: p522sodc

  2027-04-19: pbmvrbbb
  2027-04-20: pvag3mrs
  2027-04-21: putwuaqz
  2027-04-22: pj7wn3fq
  2027-04-23: p3skshz3
  2027-04-24: plzs3wlg
  2027-04-25: pd7hspx4

  2027-04-26: p4ieaegh
  2027-04-27: pfbqm6dm
  2027-04-28: pyx5mvmi
  2027-04-29: pjxc3h2w
  2027-04-30: phksgu47
  2027-05-01: pjkpui76
  2027-05-02: plroavay

  2027-05-03: pkhi6q7h
  2027-05-04: pvfub3fl
  2027-05-05: pmvjgmt6
  2027-05-06: pnldo7j3
  2027-05-07: ps6nbjwe
  2027-05-08: pogi4gam
  2027-05-09: pdhgkcx5

  2027-05-10: pu2nk3o7
  2027-05-11: pjscwgdx
  2027-05-12: plsd7ulk
  2027-05-13: p5hwwfbu
  2027-05-14: paigb32g
  2027-05-15: pwewgxk6
  2027-05-16: pqqog5dj

  2027-05-17: pex4wf5o
  2027-05-18: pkg5q67c
  2027-05-19: pejopnyq
  2027-05-20: pongxhno
  2027-05-21: pn66ejye
  2027-05-22: pg5xcuri
  2027-05-23: pupy57b3

  2027-05-24: p735aq3i
  2027-05-25: pwznc7ga
  2027-05-26: pbcucwep
  2027-05-27: piacpalp
  2027-05-28: puaagycs
  2027-05-29: pz45wcmp
  2027-05-30: pgcg7rcq

  2027-05-31: pfff3zc7
  2027-06-01: pds67q5c
  2027-06-02: p3nu2yl2
  2027-06-03: pplyvzy4
  2027-06-04: pr76sgkl
  2027-06-05: pbibea4n
  2027-06-06: pb7todbm

  2027-06-07: pxdxhcfj
  2027-06-08: pzguozyg
  2027-06-09: pzyixhhq
  2027-06-10: pugj2wew
  2027-06-11: pwa7gnsv
  2027-06-12: pr3cof4e
  2027-06-13: p2z4cyg7

  2027-06-14: p64kiare
  2027-06-15: pjgpb7fa
  2027-06-16: p5hnrara
  2027-06-17: phq4okdv
  2027-06-18: ptdtdqw3
  2027-06-19: pziwbhmj
  2027-06-20: p2prmota

  2027-06-21: pqxbbaj5
  2027-06-22: pzjrkkio
  2027-06-23: pncytm64
  2027-06-24: pq2abdxa
  2027-06-25: py4o3k4x
  2027-06-26: p5hbt2r7
  2027-06-27: p4ttlb3q

  2027-06-28: pdvq6eez
  2027-06-29: p5yskb2d
  2027-06-30: pci2ocd2
  2027-07-01: pez6k37z
  2027-07-02: pvsjipbc
  2027-07-03: pc5ud5vj
  2027-07-04: p2xlcb3h

  2027-07-05: pree5qco
  2027-07-06: p3sm6cet
  2027-07-07: pqpx3ihu
  2027-07-08: psnfkthp
  2027-07-09: pvdcchtj
  2027-07-10: pzmdczti
  2027-07-11: ps44hwdo

  2027-07-12: p7vt5b6w
  2027-07-13: pawwwkml
  2027-07-14: p2bsfmdu
  2027-07-15: pp27yqjy
  2027-07-16: ppxdrkr3
  2027-07-17: pzlffgxe
  2027-07-18: pf3ph44z

  2027-07-19: pxdf7t4z
  2027-07-20: p3v65afv
  2027-07-21: pxezdvql
  2027-07-22: pvbfnyh3
  2027-07-23: pup7xztp
  2027-07-24: pe3bgogk
  2027-07-25: pcj2rvp6

  2027-07-26: ppiqsruq
  2027-07-27: pezhxhns
  2027-07-28: pa7fsdrj
  2027-07-29: pucikloj
  2027-07-30: p7fnkqha
  2027-07-31: pqlmh7j3
  2027-08-01: pxgncwar

  2027-08-02: py6o7u5t
  2027-08-03: pdbtcpfx
  2027-08-04: p3tmvpwj
  2027-08-05: pysk7chs
  2027-08-06: p7zyceux
  2027-08-07: p2yxw4dn
  2027-08-08: p2cm37lz

  2027-08-09: po3yedno
  2027-08-10: pqxl5hfq
  2027-08-11: pvmonkmc
  2027-08-12: pxcmq3uw
  2027-08-13: pvgkkfmx
  2027-08-14: p5jr5s4h
  2027-08-15: p3ntnh7c

  2027-08-16: pidqrtsk
  2027-08-17: plqxrknl
  2027-08-18: pe63hjtj
  2027-08-19: p6qp55vg
  2027-08-20: psl7mepl
  2027-08-21: pu3s4j4r
  2027-08-22: plabrfs6

  2027-08-23: pjvhl74c
  2027-08-24: pketq5ed
  2027-08-25: pjmv4wzf
  2027-08-26: pnwlgukr
  2027-08-27: p7oqomo6
  2027-08-28: pojj2ier
  2027-08-29: prvrxeop

  2027-08-30: p6kdv47d
  2027-08-31: pwhwwmrd
  2027-09-01: pr65gtpj
  2027-09-02: phpl7eb2
  2027-09-03: pjdqz6jn
  2027-09-04: pmwzfoyp
  2027-09-05: pnfwxor3

  2027-09-06: p3xtmo5t
  2027-09-07: p26k62mx
  2027-09-08: pommngzn
  2027-09-09: px34s6pu
  2027-09-10: pavyg3dc
  2027-09-11: p7ws5six
  2027-09-12: pcens4sv

  2027-09-13: pwf4cgsw
  2027-09-14: puufjryy
  2027-09-15: p3dm2txo
  2027-09-16: pdj4hd3j
  2027-09-17: p6u6xotn
  2027-09-18: p3rqmcos
  2027-09-19: p6qtkh2l

  2027-09-20: p4ujtumr
  2027-09-21: piyqocew
  2027-09-22: pysjb32q
  2027-09-23: ptvoxzjo
  2027-09-24: pf2hvrgl
  2027-09-25: pcj2kloi
  2027-09-26: p5vpo4ja

  2027-09-27: pqloz5hf
  2027-09-28: prpgv3gi
  2027-09-29: pt3wwrdu
  2027-09-30: povib3sc
  2027-10-01: pxnidefo
  2027-10-02: pdvcggyk
  2027-10-03: pix4efnf

  2027-10-04: pbxj6mnd
  2027-10-05: pv6ldg2a
  2027-10-06: pfinxc2v
  2027-10-07: pjckl442
  2027-10-08: pxe4gkkc
  2027-10-09: pzseyahc
  2027-10-10: pk267scg

  2027-10-11: p6g3gveg
  2027-10-12: pyuvvsdt
  2027-10-13: pm6eykq3
  2027-10-14: psl46rj7
  2027-10-15: psycsccm
  2027-10-16: p25fdzra
  2027-10-17: pj5qfc3t

  2027-10-18: p2qcclnz
  2027-10-19: p4j4cjan
  2027-10-20: pl4kozkc
  2027-10-21: pp44nl5x
  2027-10-22: pumdlpra
  2027-10-23: ppq5js5n
  2027-10-24: pq6odndi

  2027-10-25: ppjxwez2
  2027-10-26: pnrzw4aj
  2027-10-27: pw7uaivc
  2027-10-28: pvoockmj
  2027-10-29: pnwp2ff5
  2027-10-30: p4rvz2ch
  2027-10-31: prw4755z

  2027-11-01: pgijlthq
  2027-11-02: plfe62ct
  2027-11-03: p46kase6
  2027-11-04: p7jlmgfp
  2027-11-05: pbtku55k
  2027-11-06: pxftlhnf
  2027-11-07: px4akv7z

  2027-11-08: pvihroww
  2027-11-09: p5kyo7xg
  2027-11-10: ppy4743t
  2027-11-11: plngfn5g
  2027-11-12: pc4br266
  2027-11-13: pif3hcz4
  2027-11-14: p4b4aq4x

  2027-11-15: pxby6yne
  2027-11-16: pqi4onwd
  2027-11-17: pasnjktf
  2027-11-18: p4gcpkne
  2027-11-19: pd22whdu
  2027-11-20: pnq2hals
  2027-11-21: pti4pwkc

  2027-11-22: pup4a2wm
  2027-11-23: pzoxg4kh
  2027-11-24: pr2xklk7
  2027-11-25: ps2g23xx
  2027-11-26: przupgrf
  2027-11-27: psalvg37
  2027-11-28: pzpxpher

  2027-11-29: p4cxjz36
  2027-11-30: py5t4cxo
  2027-12-01: pfaa5jzb
  2027-12-02: poz2q7mx
  2027-12-03: puvtqvhi
  2027-12-04: phnv3cst
  2027-12-05: p3a2poyp
