# Changing many entries at once, reshaping one, and rules for categories.
changes:
  untag: enttaggen
  unsplit: ungeteilt
  public: öffentlich
  kind: typ
  last: letzte, letzter, letzten
  transfer: umbuchung, übertrag, überweisung
  loan: darlehen, leihgabe, kredit
  repayment: rückzahlung, tilgung
  payer: bezahlt von, gezahlt von, zahler
  by: durch
  rest: rest
  lead: aufteilen, aufteilen in, als
  loan_account: hypothek, darlehen, kredit, baukredit, hauskredit, autokredit, baufinanzierung
  instalment: rate, kreditrate, darlehensrate, sondertilgung
  allowance: taschengeld
  evenly: gleichmäßig, halbe halbe, hälftig, zu gleichen teilen

messages:
  many.change.one: "{1} Eintrag ändern"
  many.change.other: "{1} Einträge ändern"
  many.remove.one: "{1} Eintrag entfernen"
  many.remove.other: "{1} Einträge entfernen"
  many.restore.one: "{1} Eintrag zurückholen"
  many.restore.other: "{1} Einträge zurückholen"
  many.moved: "{1} zwischen Konten bewegt"
  many.left_out.one: "{1} Eintrag bleibt außen vor ({2}). {3}"
  many.left_out.other: "{1} Einträge bleiben außen vor ({2}). {3}"
  many.picked: "Passende Einträge: {1}"
  note.payer: "Das hat {1} bezahlt."
  ask.change: "Was soll sich ändern? Antworte auf diese Karte, etwa mit einer Kategorie, einem Datum oder `#urlaub`."
  ask.other_half: "In {2} steht schon #{1} über {3} am {4}. Ist das dasselbe Geld? Dann ersetzt die Umbuchung #{1}."
  ask.other_halves: "In {2} steht schon #{1} über {3} am {4}. Ist das dasselbe Geld? Dann ersetzt jede Umbuchung den passenden Eintrag im anderen Konto."
  button.same_money: "Dasselbe Geld"
  button.other_money: "Etwas anderes"
  button.change_all: "Alle ändern"
  button.delete_all: "Alle löschen"
  button.change_others.one: "{1} weiteren von {2} ändern"
  button.change_others.other: "{1} weitere von {2} ändern"
  button.apply_rule.one: "Auch {1} gespeicherten Eintrag ändern"
  button.apply_rule.other: "Auch {1} gespeicherte Einträge ändern"
  button.skip_payee: "Überspringen"
  menu.sort: "Einordnen, was noch unter Sonstiges steht"
  usage.sort: "Zum Beispiel: `/sort` · `/sort letzter Monat`"
  sort.left.one: "Unter {2} ist noch {1} Empfänger übrig."
  sort.left.other: "Unter {2} sind noch {1} Empfänger übrig. Dies ist der größte."
  sort.done: "Unter {1} gibt es nichts mehr einzuordnen."
  rules.written: "Eure eigenen Regeln"
  change.new.category_rule: "Neue Regel für künftige Einträge und Importe mit „{1}“"
  noun.category_rule: "Regel für"
  noun.category_rules: "Regeln für Kategorien"
  refusal.rule_needs_words: "Eine Regel braucht ein Wort, nach dem sie sucht, etwa `/rules add amazon Einkäufe`."
  refusal.no_category: "Umbuchungen, Darlehen und Rückzahlungen haben keine Kategorie."
  refusal.no_payer: "Wer bezahlt hat, kann ich nur bei Ausgaben, Einnahmen und Erstattungen ändern."
  refusal.private_payer: "Ein privater Eintrag bleibt bei der Person, die ihn verfasst hat. Mach ihn zuerst öffentlich."
  refusal.payer_account: "{1} gehört {2}, also kann niemand sonst damit bezahlt haben. Ändere zuerst das Konto."
  refusal.bank_says_in: "Laut Kontoauszug kam dieses Geld auf {1} an, und die Änderung würde dem widersprechen."
  refusal.bank_says_out: "Laut Kontoauszug ging dieses Geld von {1} ab, und die Änderung würde dem widersprechen."
  refusal.parts_currency: "Alle Teile eines Eintrags müssen dieselbe Währung haben."
  refusal.many_deleted: "Ein gelöschter Eintrag lässt sich nicht ändern."
  refusal.many_adjustment: "Ein angegebener Kontostand lässt sich nur einzeln über seine Nummer ändern."
  refusal.many_divided: "Ein auf Kategorien aufgeteilter Eintrag bekommt nur einzeln über seine Nummer eine neue Kategorie."
  refusal.many_bank_amount: "Ein Betrag von der Bank lässt sich nur einzeln über seine Nummer ändern."
  refusal.many_unchanged: "Dort würde sich nichts ändern."
  refusal.too_many_picked: "Das sind mehr als {1} Einträge, und mehr kann eine Karte nicht ändern. Grenze es mit einem Jahr, einem Monat oder einem Konto ein, oder nenne einen kürzeren Nummernbereich."
  refusal.none_in_range: "In diesem Bereich gibt es keinen Eintrag, den du hier ändern kannst."
  refusal.none_picked: "Kein Eintrag, den du hier ändern kannst, passt dazu: {1}."
  refusal.no_last_entry: "Du hast noch keinen Eintrag gespeichert."
