# Changing many entries at once, reshaping one, and rules for categories.
changes:
  untag: désétiqueter
  unsplit: individuel
  public: publique
  kind: type
  last: dernier, dernière
  transfer: virement, transfert
  loan: prêt
  repayment: remboursement
  payer: payé par, payée par, payeur
  by: par
  rest: reste
  lead: répartir en, diviser en, en
  loan_account: prêt, emprunt, hypothèque, crédit immobilier, crédit immo, crédit auto
  instalment: mensualité, échéance
  allowance: argent de poche
  evenly: moitié moitié, à parts égales, équitablement

messages:
  many.change.one: "Modifier {1} écriture"
  many.change.other: "Modifier {1} écritures"
  many.remove.one: "Retirer {1} écriture"
  many.remove.other: "Retirer {1} écritures"
  many.restore.one: "Rétablir {1} écriture"
  many.restore.other: "Rétablir {1} écritures"
  many.moved: "{1} déplacés entre comptes"
  many.left_out.one: "{1} écriture est laissée de côté ({2}). {3}"
  many.left_out.other: "{1} écritures sont laissées de côté ({2}). {3}"
  many.picked: "Écritures correspondantes : {1}"
  note.payer: "C’est {1} qui a payé."
  ask.change: "Que faut-il changer ? Réponds à cette fiche, par exemple avec une catégorie, une date ou `#vacances`."
  ask.other_half: "{2} contient déjà #{1}, de {3} le {4}. Est-ce le même argent ? Si oui, le virement remplace #{1}."
  ask.other_halves: "{2} contient déjà #{1}, de {3} le {4}. Est-ce le même argent ? Si oui, chaque virement remplace l’écriture semblable de l’autre compte."
  button.same_money: "Même argent"
  button.other_money: "Autre chose"
  button.change_all: "Tout modifier"
  button.delete_all: "Tout supprimer"
  button.change_others.one: "Modifier {1} autre de {2}"
  button.change_others.other: "Modifier {1} autres de {2}"
  button.apply_rule.one: "Modifier aussi {1} écriture enregistrée"
  button.apply_rule.other: "Modifier aussi {1} écritures enregistrées"
  button.skip_payee: "Passer"
  menu.sort: "Classer ce qui reste dans Autre"
  usage.sort: "Par exemple : `/sort` · `/sort mois dernier`"
  sort.left.one: "Il reste {1} bénéficiaire dans {2}."
  sort.left.other: "Il reste {1} bénéficiaires dans {2}. Voici le plus important."
  sort.done: "Il n’y a plus rien à classer dans {1}."
  rules.written: "Règles que vous avez écrites"
  change.new.category_rule: "Nouvelle règle pour les prochaines écritures et importations avec « {1} »"
  noun.category_rule: "la règle pour"
  noun.category_rules: "règles de catégories"
  refusal.rule_needs_words: "Une règle a besoin d’un mot à chercher, comme `/rules add amazon Achats`."
  refusal.no_category: "Un virement, un prêt ou son remboursement n’ont pas de catégorie."
  refusal.no_payer: "Je ne peux changer qui a payé que pour une dépense, un revenu ou un remboursement."
  refusal.private_payer: "Une écriture privée reste à son auteur. Rends-la d’abord publique."
  refusal.payer_account: "{1} appartient à {2}, donc personne d’autre n’a pu payer avec. Change d’abord le compte."
  refusal.bank_says_in: "Le relevé de la banque montre que cet argent est arrivé sur {1}, et cette modification dirait autre chose."
  refusal.bank_says_out: "Le relevé de la banque montre que cet argent est sorti de {1}, et cette modification dirait autre chose."
  refusal.parts_currency: "Toutes les parts d’une écriture doivent être dans la même devise."
  refusal.many_deleted: "Une écriture supprimée ne peut pas être modifiée."
  refusal.many_adjustment: "Un solde indiqué ne se modifie que seul, par son numéro."
  refusal.many_divided: "Une écriture répartie entre catégories ne change de catégorie que seule, par son numéro."
  refusal.many_bank_amount: "Un montant venu de la banque ne se modifie que seul, par son numéro."
  refusal.many_unchanged: "Cela n’y changerait rien."
  refusal.too_many_picked: "Cela fait plus de {1} écritures, le maximum qu’une fiche peut modifier. Précise une année, un mois ou un compte, ou donne une plage de numéros plus courte."
  refusal.none_in_range: "Cette plage ne contient aucune écriture que tu peux modifier ici."
  refusal.none_picked: "Aucune écriture que tu peux modifier ici ne correspond à ceci : {1}."
  refusal.no_last_entry: "Tu n’as pas encore enregistré d’écriture."
