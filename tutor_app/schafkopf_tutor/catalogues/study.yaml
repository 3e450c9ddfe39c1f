too-many:
  en: "You have {most} studies, and there is no room for more. Delete one first."
  de: "Du hast {most} Studien, und für mehr ist kein Platz. Lösch zuerst eine."
