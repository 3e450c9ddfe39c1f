# The command that finds puzzles.

mining: {en: "Mining {game}, {kind}", de: "Suche {game}, {kind}"}
found:
  en: "{game}, {kind}: found {count} of {wanted}."
  de: "{game}, {kind}: {count} von {wanted} gefunden."
scheduled:
  en: "{game}: {count} of {wanted} {wanted:week|weeks} appended to {schedule}. A week takes two easy, three medium and two hard puzzles."
  de: "{game}: {count} von {wanted} {wanted:Woche|Wochen} an {schedule} angehängt. Eine Woche braucht zwei leichte, drei mittlere und zwei schwere Rätsel."
