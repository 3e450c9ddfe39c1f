# Append whole weeks at the end. Never change or remove a line: see docs/puzzles.md.
version: 1
id: schafkopf
days:
  2026-11-30: heavy-company
  2026-12-01: a-strong-friend
  2026-12-02: a-head-count
  2026-12-03: the-second-row
  2026-12-04: home-advantage
  2026-12-05: six-of-a-suit
  2026-12-06: fat-chance

  2026-12-07: a-picture-gallery
  2026-12-08: cutting-your-losses
  2026-12-09: before-you-speak
  2026-12-10: safety-in-numbers
  2026-12-11: small-comfort
  2026-12-12: promotion
  2026-12-13: a-bet-is-a-bet

  2026-12-14: with-a-bang
  2026-12-15: fancy-dress
  2026-12-16: family-photo
  2026-12-17: modest-ambitions
  2026-12-18: a-cheap-discard
  2026-12-19: as-promised
  2026-12-20: after-the-storm

  2026-12-21: the-know-all
  2026-12-22: sepp-objects
  2026-12-23: saved-for-later
  2026-12-24: the-collector
  2026-12-25: sepp-closes-his-purse
  2026-12-26: the-alibi
  2026-12-27: friend-or-foe

  2026-12-28: slim-pickings
  2026-12-29: force-of-habit
  2026-12-30: three-suspects
  2026-12-31: encore
  2027-01-01: top-brass
  2027-01-02: four-applicants
  2027-01-03: the-cousin-from-wisconsin

  2027-01-04: a-present-for-sepp
  2027-01-05: playing-it-safe
  2027-01-06: the-last-word
  2027-01-07: one-word
  2027-01-08: the-missing-guest
  2027-01-09: sepp-was-so-sure
  2027-01-10: deja-vu

  2027-01-11: hand-of-the-year
  2027-01-12: spoilt-for-choice
  2027-01-13: a-quiet-partner
  2027-01-14: a-flying-start
  2027-01-15: a-generous-gift
  2027-01-16: the-landlords-rule
  2027-01-17: count-it-again

  2027-01-18: a-broad-grin
  2027-01-19: testing-the-water
  2027-01-20: a-clean-sweep
  2027-01-21: pecking-order
  2027-01-22: closing-time
  2027-01-23: mental-arithmetic
  2027-01-24: to-the-rescue
