messages:
  # cards
  "on": oui
  "off": non
  private: Privé
  nothing_saved: Rien n’a été enregistré.
  button.confirm: Confirmer
  button.confirm_all: Confirmer les {1}
  button.cancel: Annuler
  button.category: Catégorie
  button.account: Compte
  button.back: Retour
  button.retry: Réessayer
  button.undo: Défaire
  button.always: Toujours {1}
  button.open: Ouvrir {1}
  button.more: Suite
  button.total: Total
  button.new_household: Nouveau foyer
  kind.expense: Dépense
  kind.income: Revenu
  kind.refund: Remboursement
  kind.transfer: Virement
  kind.loan: Prêt
  kind.repayment: Règlement
  kind.adjustment: Ajustement du solde
  entry.settles: "{1} a payé {2}"
  entry.lent: Prêté à {1}
  entry.borrowed: Emprunté à {1}
  entry.repaid_by: Remboursé par {1}
  entry.repaid_to: Remboursé à {1}
  entry.shared: "Partage : {1}"
  entry.paid_by: payé par {1}
  entry.refund_of: Remboursement de {1}
  entry.rate: "Taux ({1}) du {2} : 1 {3} = {4}"
  batch.added.one: "{1} écriture"
  batch.added.other: "{1} écritures"
  batch.changed.one: "{1} modification"
  batch.changed.other: "{1} modifications"
  batch.removed.one: "{1} écriture retirée"
  batch.removed.other: "{1} écritures retirées"
  batch.out: "{1} en sortie"
  batch.in: "{1} en entrée"
  card.file: toutes-les-lignes.txt
  card.see_file: Le fichier liste toutes les lignes.
  card.more_notes.one: … et {1} autre remarque.
  card.more_notes.other: … et {1} autres remarques.
  card.rationale: "Modèle : {1}"
  card.for_adult: De {1}. Un adulte doit confirmer.
  card.for_owner: Un responsable décide.
  card.sent_to_group: "Un adulte doit confirmer : la fiche est donc dans le groupe du foyer."
  card.replaced: Remplacée par la fiche ci-dessous.
  card.cancelled: Annulé. Rien n’a été enregistré.
  card.conflict: "Conflit : {1}"
  card.late: Ce bouton avait expiré, rien n’a été enregistré. Vérifie la fiche et appuie de nouveau.
  card.differs: Des choses ont changé depuis cette fiche, rien n’a été enregistré. Vérifie-la et appuie de nouveau.
  held.off: "Pas de taux {1} pour le {2} : les sources sont désactivées. C’est en attente, pas encore enregistré."
  held.unreachable: "Pas de taux {1} pour le {2} : la source ne répond pas. C’est en attente, pas encore enregistré."
  held.not_published: "Pas de taux {1} pour le {2} : aucun n’a été publié. C’est en attente, pas encore enregistré."
  held.next: Réessaie, ou écris le montant en {1}, comme `= 23,10`.
  ask.account: Quel compte ?
  ask.to: Vers quel compte ?
  ask.account_named: Plusieurs comptes correspondent à « {1} ». Lequel ?
  ask.account_unknown: Il n’y a pas de compte « {1} ». Lequel voulais-tu dire ?
  ask.category: Quelle catégorie ?
  ask.which_line: Pour quelle ligne ?
  ask.amount: Quel montant voulais-tu dire ?
  ask.how_much: Combien ? Réponds à cette fiche avec le montant.
  ask.currency: Quelle devise voulais-tu dire ?
  ask.date: Quelle date voulais-tu dire ?
  ask.debt: Quelle dette ?
  note.lookalike: "⚠ Ressemble à #{1} {2}, du {3}, déjà enregistré par {4}."
  note.unverified: ⚠ Je n’ai pas trouvé {1} dans tes propres mots. Vérifie le montant.
  note.trip: "Voyage {1} : les montants sont en {2} jusqu’au {3}."
  note.joint: "{1} est un compte joint : personne ne doit rien."
  note.balance: "Solde de {1} : {2} → {3}"
  note.reconciled: ⚠ {1} est rapproché jusqu’au {2}, et ceci modifie une écriture antérieure.
  receipt.saved: Enregistré
  receipt.removed: "Retiré : {1}"
  receipt.changed: "Modifié : {1}"
  tap.unknown: Ce bouton n’est plus valable ici, rien n’a été enregistré. Renvoie le message ou vois `/pending`.
  tap.not_for_you: Ce bouton n’est pas pour toi. Rien n’a été enregistré.
  tap.not_yours: Cette fiche n’est pas la tienne ; c’est à {1} de répondre. Rien n’a été enregistré.
  tap.needs_adult: Seul un adulte peut confirmer. Rien n’a été enregistré.
  tap.needs_owner: Seul un responsable peut décider. Rien n’a été enregistré.
  tap.replaced: Cette fiche a été remplacée par une plus récente. Utilise-la ou vois `/pending`.
  tap.still_held: Il n’y a pas encore de taux, rien n’a été enregistré.
  tap.saved: Déjà enregistré.
  tap.saved_as: Déjà enregistré sous {1}.
  tap.cancelled: Cette fiche a été annulée. Rien n’a été enregistré.
  tap.conflicted: Cette fiche a abouti à un conflit. Rien n’a été enregistré.
  tap.lapsed: Cette fiche a expiré après 30 jours. Rien n’a été enregistré.
  change.change: "Modifier : {1}"
  change.remove: "Retirer : {1}"
  change.restore: "Rétablir : {1}"
  change.forget: Oublier la catégorie apprise pour « {1} »
  change.new.member: "Nouveau membre : {1}"
  change.new.login: Associer cet accès à {1}
  change.new.account: "Nouveau compte : {1}"
  change.new.category: "Nouvelle catégorie : {1}"
  change.new.tag: "Nouvelle étiquette : {1}"
  change.new.budget: "Budget : {1}"
  change.new.rule: "Nouvelle écriture récurrente : {1}"
  change.new.debt: "Nouvelle dette : {1}"
  change.new.goal: "Nouvel objectif : {1}"
  change.new.trip: "Nouveau voyage : {1}"
  noun.settings: réglages
  noun.member: membre
  noun.login: accès
  noun.chat: discussion
  noun.account: compte
  noun.category: catégorie
  noun.tag: étiquette
  noun.budget: budget
  noun.rule: écriture récurrente
  noun.debt: dette
  noun.goal: objectif
  noun.trip: voyage
  noun.entries: écritures par fiche
  noun.members: membres
  noun.accounts: comptes
  noun.categories: catégories
  noun.tags: étiquettes
  field: "{1} : {2}"
  field.account: Compte
  field.amount: Montant
  field.carry: Report
  field.categories: Catégories
  field.category: Catégorie
  field.currency: Devise
  field.date: Date
  field.default: Compte par défaut
  field.description: Libellé
  field.digests: Résumés
  field.due: Échéance
  field.from: À partir de
  field.kind: Type
  field.limit: Par mois
  field.locale: Langue et région
  field.login: Accès
  field.member: Membre
  field.merged: Fusionnée avec
  field.name: Nom
  field.owner: Responsable
  field.payday: Le mois commence le
  field.payer: Payé par
  field.privacy: Visibilité
  field.reconciled: Rapproché jusqu’au
  field.refund_of: Remboursement de
  field.reminders: Rappels
  field.repeats: Fréquence
  field.role: Rôle
  field.saved: Déjà épargné
  field.shares: Partage
  field.status: État
  field.tags: Étiquettes
  field.target: Cible
  field.until: Jusqu’au
  field.voice: Tous les messages vocaux du groupe
  field.zone: Fuseau horaire
  role.owner: Responsable
  role.adult: Adulte
  role.child: Enfant
  member.suspended: a quitté la discussion
  account.kind.bank: banque
  account.kind.cash: espèces
  account.kind.card: carte
  account.kind.savings: épargne
  account.joint: joint
  rule.variable: demandé à chaque fois
  rule.every.day.one: chaque jour
  rule.every.day.other: tous les {1} jours
  rule.every.week.one: chaque semaine
  rule.every.week.other: toutes les {1} semaines
  rule.every.month.one: chaque mois
  rule.every.month.other: tous les {1} mois
  rule.every.year.one: chaque année
  rule.every.year.other: tous les {1} ans

  # conversation
  stranger.join: Envoie `/join` pour qu’un responsable t’accepte.
  unknown_command: Je ne connais pas cette commande. Vois `/help`.
  not_understood: Je n’y trouve aucune écriture, rien n’a été enregistré. Essaie `café 3,50` ou vois `/help`.
  trouble.failing: Un problème est survenu de mon côté. Rien n’a été enregistré. Renvoie ton message.
  trouble.flooding: C’est beaucoup d’un coup, je ralentis. Je traiterai tout dans l’ordre.
  start.greeting: Bonjour ! Je tiens les comptes du foyer. Envoie `/start`, ou `/start EUR Europe/Paris fr-FR` avec ta devise et ton fuseau.
  start.currency: Dans quelle devise tenez-vous vos comptes ?
  start.zone: Dans quel fuseau horaire êtes-vous ?
  start.already: Vos comptes sont prêts. Écris par exemple `café 3,50` ou vois `/help`.
  start.tie: Tu as déjà un foyer. Confirme pour tenir aussi ses comptes dans cette discussion.
  start.deaf.telegram: "Je ne peux pas encore lire ce groupe : le mode confidentialité me cache les messages ordinaires. Nomme-moi administrateur, ou désactive-le dans BotFather (Bot Settings → Group Privacy) et rajoute-moi."
  start.deaf.slack: Je ne peux pas encore lire ce canal. Invite-moi et vérifie que l’application a les droits de son manifeste.
  claim.done: Ce serveur est à toi. Ajoute-moi au groupe du foyer et envoies-y `/start`, ou envoie `/start` ici pour tenir les comptes en solo.
  code.bad: Ce code est faux, déjà utilisé ou date de plus d’une heure.
  link.in_direct: "Ce code est la clé de ta place dans les comptes : demande-le-moi en message privé."
  link.code: Depuis ton autre accès, envoie-moi `/link {1}` dans l’heure. Il ne sert qu’une fois ; garde-le pour toi.
  household.which: Pour le foyer de {1}. `/household` en change.
  household.now: Tes messages privés vont au foyer de {1}.
  join.ask: "{1} souhaite rejoindre le foyer."
  join.waiting: Un responsable doit encore t’accepter, rien n’a été enregistré.
  join.back: Bon retour. Si c’était une écriture, renvoie-la.
  found.title: Nouveau foyer
  found.done: Vos comptes sont ouverts.
  found.next: Écris par exemple `café 3,50`. Les autres peuvent envoyer `/join`, et `/help` montre le reste.
  found.account: Main
  category.groceries: Courses
  category.eating_out: Restaurants
  category.transport: Transport
  category.housing: Logement
  category.utilities: Charges
  category.health: Santé
  category.shopping: Shopping
  category.fun: Loisirs
  category.travel: Voyages
  category.salary: Salaire
  category.other: Autres
  words.on: oui actif
  words.off: non inactif aucun
  unsaved.one: "Non compté : {1} écriture non enregistrée ({2}). Vois `/pending`."
  unsaved.other: "Non compté : {1} écritures non enregistrées ({2}). Vois `/pending`."
  unsaved.unknown.one: "{1} à compléter"
  unsaved.unknown.other: "{1} à compléter"
  pending.none: Rien ne t’attend.
  pending.title.one: "{1} fiche en attente"
  pending.title.other: "{1} fiches en attente"
  pending.apart: Hors de la confirmation
  pending.held: en attente, sans taux
  pending.open_it: ouvre-la pour répondre
  list.more.one: … et encore {1} ensuite.
  list.more.other: … et encore {1} ensuite.
  pending.differs: "Non enregistré, car des choses ont changé : {1}. Vois `/pending`."
  month.spent: Dépensé {1}
  month.income: Revenus {1}
  month.net: Reste {1}
  month.before: "{1} : {2} de dépenses"
  accounts.title: Comptes
  accounts.none: Tu n’as pas de compte à toi.
  account.yours_by_default: ton compte par défaut
  categories.title: Catégories
  tags.title: Étiquettes
  rules.title: Catégories apprises de vos confirmations
  members.title: Membres
  chats.title: Discussions
  settings.title: Réglages
  list.none: Rien trouvé.
  find.latest: Dernières écritures
  find.total.one: "{1} écriture · {2} de dépenses"
  find.total.other: "{1} écritures · {2} de dépenses"
  why.removed: (retirée)
  why.entered: "{1} a saisi {2}"
  why.confirmed: confirmé par {1}
  origin.phrase: saisi
  origin.command: par commande
  origin.model: lu par le modèle
  origin.photo: d’après une photo
  origin.voice: d’après un message vocal
  origin.import: importé
  origin.schedule: récurrent
  origin.platform: du service de discussion
  menu.month: Les dépenses du mois
  menu.find: Chercher des écritures
  menu.pending: Ce qui attend confirmation
  menu.accounts: Soldes et comptes
  menu.edit: Modifier une écriture
  menu.undo: Défaire une modification
  menu.delete: Retirer une écriture
  menu.why: L’historique d’une écriture
  menu.categories: Catégories
  menu.tags: Étiquettes
  menu.rules: Ce que j’ai appris des catégories
  menu.members: Qui est dans le foyer
  menu.chats: Les discussions du foyer
  menu.settings: Devise, fuseau et langue
  menu.help: Quoi écrire
  menu.start: Créer un foyer
  menu.join: Demander à rejoindre le foyer
  menu.household: À quel foyer vont tes messages privés
  menu.link: Utiliser les comptes depuis un autre accès
  usage.month: "Par exemple : `/month` · `/month 2026-03`"
  usage.find: "Par exemple : `/find coffee` · `/find #rome` · `/find`"
  usage.pending: "Par exemple : `/pending`"
  usage.accounts: "Par exemple : `/account add Wise USD 500` · `/account default Visa` · `/account add Mortgage loan 240000 at 6%` · `/account add Broker investment 5000` · `/account set Main 1200` · `/account set Main joint` · `/account set Visa Ben` · `/account rename Main to Giro` · `/account retire Visa`"
  usage.edit: "Par exemple : `/edit 214 amount 14` · `/edit 214 yesterday` · `/edit 214 category Fun` · `/edit 214 = 23.10` · `/edit 214 untag rome` · `/edit 214 unsplit` · `/edit 214 public` · `/edit last` · `/edit 214 groceries 150, shopping 62` · `/edit 214 transfer to Savings` · `/edit 214 paid by Ben` · `/edit 214 interest 1150` · `/edit 60-100 #holiday` · `/edit amazon category Shopping`"
  usage.undo: "Par exemple : `/undo` pour ta dernière modification · `/undo 214`"
  usage.delete: "Par exemple : `/delete 214` · `/delete last` · `/delete 60 61` · `/delete 60-100` · `/delete netflix 2026`"
  usage.why: "Par exemple : `/why 214`"
  usage.categories: "Par exemple : `/category add Pets` · `/category rename Fun to Leisure` · `/category merge Travel into Fun` · `/category retire Travel`"
  usage.tags: "Par exemple : `hotel 240 #rome` · `/tag rename rome to italy` · `/tag retire rome`"
  usage.rules: "Par exemple : `/rules add amazon Shopping` · `/rules remove coffee`"
  usage.members: "Par exemple : `/member role Ben owner` · `/member role Ben guest` · `/member rename Ben to Benny` · `/member remove Ben` · `/member leave`"
  usage.chats: "Par exemple : `/start` dans une autre discussion l’associe · `/chats remove` dissocie celle-ci"
  usage.settings: "Par exemple : `/settings zone Europe/Lisbon` · `/settings locale de-DE` · `/settings payday 25` · `/settings split Ana 60 Ben 40` · `/settings digests off` · `/settings reminders off` · `/settings voice on`"
  usage.start: Ou écris tout, comme `/start EUR Europe/Paris fr-FR`.
  usage.join: Envoie `/join` dans le groupe du foyer.
  usage.household: Envoie `/household` en message privé et choisis.
  usage.link: Envoie `/link` en message privé, puis le code depuis ton autre accès.

  # import
  menu.import: Importer un relevé bancaire
  usage.import: Envoie-moi le fichier de la banque avec la légende `/import` ou `/import Visa`. Je lis CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 et MT940, ainsi que les exports de Firefly III, Actual Budget, YNAB et ezBookkeeping.
  menu.reconcile: Comparer un compte au solde de la banque
  usage.reconcile: "Donne le compte, le solde de la banque et, s’il n’est pas d’aujourd’hui, la date : `/reconcile Main 1234,56` ou `/reconcile Visa -310,20 2026-03-31`."
  menu.export: Recevoir les comptes dans un fichier
  usage.export: "`/export` envoie un tableur. Autres formats : `/export csv`, `/export jsonl` ou `/export hledger`. Pour une seule année : `/export csv 2026`."
  import.title: Import
  import.days: Import · du {1} au {2}
  import.into: Import dans {3} · du {1} au {2}
  import.counts: "Nouvelles : {1} · associées : {2} · déjà importées : {3} · douteuses : {4}"
  import.flow: Entrées {1} · sorties {2}
  import.joined: "Reconnues comme virements entre vos comptes : {1}"
  import.skipped: "Lignes ignorées qui ne sont pas des paiements : {1}"
  import.verified: Les soldes du fichier concordent avec chaque ligne.
  import.gap: ⚠ Les soldes du fichier ne concordent pas à la ligne {1}. Il en manque peut-être une.
  import.closing: Le solde final de la banque est de {1}. Compare-le avec `/reconcile`.
  import.converted: "⚠ Certaines lignes sont en {1} et {2} est tenu en {3} : elles sont converties au taux de chaque jour."
  import.amount_wins: "#{1} : {2} → {3}, d’après la banque"
  import.held: Réessaie plus tard. Un fichier est enregistré en entier ou pas du tout.
  import.line: "Ligne {1} : {2}"
  import.was: était {1}
  batch.outlines.one: Ceci modifie le lien bancaire de {1} écriture privée, pas son texte.
  batch.outlines.other: Ceci modifie le lien bancaire de {1} écritures privées, pas leur texte.
  field.files: Fichiers bancaires
  fate.new: nouvelle
  fate.matched: associée à {1}
  fate.joined: l’autre moitié d’un virement {1}
  fate.known: déjà importée sous {1}
  fate.note: ignorée, titre ou remarque
  fate.balance: ignorée, solde ou total
  fate.pending: ignorée, pas encore comptabilisée
  fate.undated: ignorée, sans date
  fate.declined: ignorée, refusée ou annulée
  fate.no_amount: ignorée, sans mouvement d’argent
  fate.other_side: ignorée, seconde ligne d’un virement
  fate.split_parent: ignorée, total de parts qui ont leurs lignes
  ask.file.account: Pour quel compte est ce fichier ?
  ask.file.date_order: La ligne {1} a la date « {2} ». Qu’est-ce qui vient en premier, le jour ou le mois ?
  ask.file.sign: La ligne {1} a « {2} ». Les banques notent les dépenses en négatif, bien des cartes en positif, et ici les deux sont possibles. Quel signe ont les dépenses dans ce fichier ?
  ask.file.decimal: La ligne {1} a le montant « {2} ». Quel signe précède les décimales ?
  ask.file.fee: La ligne {1} a « {2} », avec des frais de {3}. Ces frais sont-ils déjà dans le montant ?
  ask.file.spending: La ligne {1} a « {2} ». Lequel désigne l’argent qui sort ?
  ask.file.column: La ligne {1}, « {2} », a plusieurs montants. Lequel a été débité ou crédité sur le compte ?
  answer.dmy: Le jour d’abord
  answer.mdy: Le mois d’abord
  answer.ymd: L’année d’abord
  answer.negative: Dépenses négatives
  answer.positive: Dépenses positives
  answer.point: Point décimal
  answer.comma: Virgule décimale
  answer.on_top: Frais en plus
  answer.included: Frais inclus
  answer.none: Aucun
  reconcile.title: Rapprocher {1} au {2}
  reconcile.balances: Banque {1} · comptes {2}
  reconcile.agrees: Ils concordent.
  reconcile.difference: "Écart : {1}"
  reconcile.unknown: "Écritures absentes de tout fichier bancaire :"
  reconcile.more.one: … et {1} plus ancienne.
  reconcile.more.other: … et {1} plus anciennes.
  reconcile.none_unknown: "Chaque écriture figure dans un fichier bancaire : il manque donc un paiement ou le solde initial."
  reconcile.explains: Sans elles, les comptes concordent avec la banque.
  reconcile.next: Importe le relevé ou corrige les écritures, puis redemande. Ou comble l’écart par un ajustement.
  reconcile.already: "{1} est déjà rapproché jusqu’au {2}."
  button.adjust: Ajuster et rapprocher
  export.caption.one: "{1} écriture"
  export.caption.other: "{1} écritures"
  export.masked: Les écritures privées des autres ne montrent que montant, date, compte et membre.
  no_rate.off: les sources sont désactivées
  no_rate.unreachable: la source ne répond pas
  no_rate.not_published: aucun n’a été publié
  refusal.no_rate: "Pas de taux {1} → {2} pour le {3} : {4}."
  refusal.import_needs_account: "Indique le compte du fichier avec `--account` : {1}."
  refusal.import_nothing_new: "Il n’y a rien de nouveau dans ce fichier. Lignes déjà importées : {1}. Lignes sans paiement : {2}."
  refusal.imported_since: "#{1} ne peut pas revenir : sa ligne bancaire a depuis été importée sous #{2}."
  refusal.export_too_big: Ce fichier dépasserait {1} Mo, trop pour une discussion. Demande une année, comme `/export csv 2026`, ou lance `tuppence export` sur le serveur.
  refusal.export_too_many_rows: Un tableur contient au plus {1} lignes. Exporte en CSV.
  refusal.reconcile_future: Le {1} est à venir. Donne la date du solde de la banque.
  refusal.file_not_fetched: Je n’ai pas pu récupérer ce fichier. Renvoie-le.
  refusal.file_empty: Ce fichier est vide ou ne contient aucun paiement.
  refusal.file_unknown: Je ne connais pas ce format. Télécharge le relevé en CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 ou MT940.
  refusal.file_xls: Ce fichier vient d’Excel 95 ou d’avant. Enregistre-le en xlsx ou CSV.
  refusal.file_archive: C’est une archive. Décompresse-la et utilise le relevé qu’elle contient.
  refusal.file_encrypted: Ce fichier est chiffré ou protégé par un mot de passe. Enregistre une copie sans.
  refusal.file_damaged: Ce classeur est tronqué ou abîmé. Télécharge-le de nouveau.
  refusal.file_no_table: Je ne trouve pas de colonnes de dates et de montants. Est-ce un relevé bancaire ?
  refusal.file_too_big: Ce fichier dépasse la limite de {1} Mo. Télécharge une période plus courte.
  refusal.file_unzipped_too_big: Décompressé, ce classeur dépasse la limite de {1} Mo. Enregistre-le en CSV ou prends une période plus courte.
  refusal.file_too_many_rows: Ce fichier dépasse la limite de {1} lignes. Découpe-le.
  refusal.file_over_one_batch: Ce fichier dépasse {1} lignes, le maximum d’une fiche. Découpe-le ou lance `tuppence import` sur le serveur.
  refusal.file_too_many_columns: Ce fichier dépasse la limite de {1} colonnes.
  refusal.file_several_sheets: Ce classeur a des paiements sur plusieurs feuilles, comme « {1} » et « {2} ». Enregistre chacune à part.
  refusal.file_several_tables: Un second tableau, différent, commence à la ligne {1}. Enregistre chacun à part.
  refusal.file_cut_off: Ce fichier est tronqué à la ligne {1}. Télécharge-le de nouveau.
  refusal.file_bad_row: La ligne {1} ne cadre pas avec le reste. Corrige-la ou télécharge de nouveau le fichier.
  refusal.file_investments: La ligne {1} ouvre une liste de placements, que je ne tiens pas. N’exporte que les comptes bancaires.
  refusal.file_bad_date: "Ligne {1} : je ne peux pas lire « {2} » comme une date."
  refusal.file_bad_amount: "Ligne {1} : je ne peux pas lire « {2} » comme un montant."
  refusal.file_bad_currency: "Ligne {1} : je ne connais pas la devise « {2} »."
  refusal.file_no_direction: "Ligne {1} : je ne sais pas si « {2} » est une entrée ou une sortie."
  refusal.file_far_future: "Ligne {1} : le {2} est dans plus d’un an."
  refusal.file_unfit_amount: "Ligne {1} : {2} a trop de décimales pour cette devise, ou est trop élevé. Est-ce le bon compte ?"
  refusal.file_unconvertible: "Ligne {1} : {2} est trop petit ou trop grand pour être converti."
  refusal.file_bad_entry: "Ligne {1} : son type, ses comptes, ses montants et ses taux ne concordent pas."
  refusal.file_private: La ligne {1} est une écriture privée. Envoie le fichier en message privé ; seul un responsable peut importer celles des autres.
  refusal.file_new_member: Ce fichier a des écritures de {1}, qui n’est pas membre. Seul un responsable peut l’importer.

  # leaving
  menu.erase: Effacer le foyer et tous ses comptes
  usage.erase: "`/erase` montre ce qui serait effacé et propose d’abord l’export. Pour retirer une écriture, envoie `/delete 214`."
  refusal.erase_alone: Cette commande vise tout le foyer. {1}
  erase.title: Effacer ce foyer pour de bon ?
  erase.entries.one: "{1} écriture"
  erase.entries.other: "{1} écritures"
  erase.pictures.one: "{1} photo de ticket"
  erase.pictures.other: "{1} photos de tickets"
  erase.accounts.one: "{1} compte"
  erase.accounts.other: "{1} comptes"
  erase.members.one: "{1} membre"
  erase.members.other: "{1} membres"
  erase.what: "Confirmer efface les comptes de tous, écritures privées comprises : {1}. Catégories, étiquettes, budgets, écritures récurrentes, dettes, objectifs, voyages, fiches en attente, réglages et historique disparaissent aussi."
  erase.final: "On ne peut pas le défaire : exporte d’abord. Un export masque les écritures privées, sauf les tiennes en message privé."
  erase.stays: Les messages déjà dans vos discussions y restent. Les sauvegardes du serveur gardent les comptes jusqu’à leur rotation.
  erase.done: Le foyer et tous ses comptes sont effacés. Au revoir.
  button.export_first: Exporter d’abord
  restored: "Les comptes ont été restaurés depuis une sauvegarde, dans leur état du {1} à {2}. Ce qui a été enregistré depuis est perdu : saisissez-le de nouveau. Les anciennes fiches et leurs boutons ne fonctionnent plus."
  backup.caption: Sauvegarde Tuppence, chiffrée pour ta clé age.
  backup.part: Partie {1} sur {2}. Assemble les parties dans l’ordre avant de restaurer.

  # model
  note.heard: "🎤 Entendu : « {1} »"
  note.no_picture: Je n’ai pas pu garder l’image. Elle est peut-être trop lourde ou dans un format illisible.
  words.receipt: recu ticket facture
  refusal.model_down: Le modèle ne répond pas. Réessaie plus tard, ou écris `café 3,50`, qui n’en a pas besoin.
  refusal.model_blind: Le modèle refuse cette image ; il ne lit peut-être que du texte. Envoie la photo avec une légende comme `courses 42,10`.
  refusal.model_budget: La limite de {1} appels au modèle est atteinte pour aujourd’hui. Les écritures comme `café 3,50` et les commandes marchent toujours.
  refusal.bad_tool_call: La réponse du modèle était inutilisable. Reformule, ou écris par exemple `café 3,50`.
  refusal.reply_adds: Une réponse à une fiche ne peut que la corriger. Envoie la nouvelle écriture dans un message à part.
  refusal.cancel_instead: Cette écriture n’est encore qu’une fiche. Appuie sur Annuler.
  refusal.private_by_rule: Je n’envoie jamais rien de privé au modèle. Écris par exemple `cadeau 80 privé`.
  refusal.media_too_big: Ce fichier dépasse {1} Mo. Envoies-en un plus petit, ou écris par exemple `café 3,50`.
  refusal.media_lost: Je n’ai pas pu récupérer ce fichier. Renvoie-le.
  refusal.bad_picture: Je ne peux pas lire cette image. Envoie-la en JPEG, PNG ou WebP.
  refusal.no_vision: Aucun modèle n’est prévu pour les photos. Envoie-la avec une légende comme `courses 42,10`, et je la garderai avec l’écriture.
  refusal.no_speech: "Aucun modèle vocal n’est prévu : je ne peux pas écouter. Écris par exemple `café 3,50`."
  refusal.bad_voice: Je n’ai compris aucun mot de ce message vocal. Réessaie, ou écris par exemple `café 3,50`.
  refusal.speech_down: Le serveur vocal ne répond pas. Réessaie plus tard, ou écris par exemple `café 3,50`.

  # planning
  menu.budgets: Les budgets et ce qu’il reste
  menu.recurring: Loyer, salaire et autres écritures régulières
  menu.upcoming: Les prochaines échéances
  menu.goals: Objectifs d’épargne
  menu.trip: La devise et l’étiquette d’un voyage
  usage.budgets: "Par exemple : `/budget Courses 400` · `/budget total 2000` · `/budget Cadeaux 600 par an` · `/budget #rome 1500` · `/budget déplacer 50 de Loisirs vers Courses` · `/budget proposer` · `/budget Loisirs 80 report` · `/budget Voyages 300 dès 2026-07` · `/budget Loisirs non` · `/budgets 2026-03`"
  usage.recurring: "Par exemple : `/recurring add water 30 monthly from 2026-05-01` · `/recurring add +2500 salary monthly` · `/recurring add cleaner 40 every 2 weeks until 2026-12-31` · `/recurring add electricity variable monthly` · `/recurring set rent 950` · `/recurring rename rent to flat` · `/recurring retire rent`"
  usage.upcoming: "Par exemple : `/upcoming` · `/upcoming 90` pour 90 jours"
  usage.goals: "Par exemple : `/goal add Holiday 2000 by 2026-12-01` · `/goal add Car 8000 in Savings` · `/goal add Lego 200 for Cleo` · `/goal save Bike 150` · `/goal set Bike 700` · `/goal rename Bike to Scooter` · `/goal retire Bike`"
  usage.trip: "Par exemple : `/trip CZK #prague` · `/trip CZK #prague until 2026-04-20` · `/trip until sunday` · `/trip end`"
  noun.rules: écritures récurrentes
  noun.goals: objectifs
  change.end.budget: Arrêter le budget {1} à partir de {2}
  change.end.trip: Terminer le voyage {1}
  note.budget_was: D’ici là, c’est {1} par mois.
  note.rule_next: "Prochaine : {1}"
  note.rule_today: Aujourd’hui est l’une de ses dates. Cette écriture est passée aussi, si ce n’est déjà fait.
  note.rule_back: "Déjà échues depuis le {2} : {1}. Confirmer enregistre aussi ce qui est listé ici."
  note.rule_asks: "Déjà échues depuis le {2} : {1}. Je vais demander chaque montant."
  refusal.no_budget: "{1} n’a pas de budget. Fixes-en un, comme `/budget {1} 100`."
  refusal.budget_currency: Les budgets sont en {1}, la devise du foyer.
  refusal.bad_period: Une écriture peut revenir tous les 1 à {1} jours, semaines, mois ou ans.
  refusal.needs_period: Indique la fréquence, comme `monthly`, `weekly`, `yearly` ou `every 2 weeks`.
  refusal.never_occurs: "Cela n’arriverait jamais : début le {1}, fin le {2}."
  refusal.too_far_back: Commencer le {1} créerait plus de {2} écritures antidatées. Commence plus tard.
  refusal.rule_kind: Une écriture récurrente est une dépense, un revenu ou un virement, et garde son type.
  refusal.rule_plain: "Une écriture récurrente ne peut pas être privée, répartie entre catégories, nommer qui a payé ni avoir un montant débité. Retire cela."
  refusal.unclear_date: Je ne peux pas lire « {1} » comme une seule date. Écris par exemple `2026-03-02`.
  refusal.date_passed: Le {1} est déjà passé. Donne une date plus tardive.
  refusal.goal_currency: "{1} est tenu en {2}. Donne le montant en {2}."
  refusal.goal_follows_account: "{1} suit le solde de {2}. Vires-y de l’argent, comme `move 100 to {2}`."
  refusal.goal_overdrawn: "{1} ne contient que {2}."
  refusal.no_trip: "Tu n’es pas en voyage. Commences-en un, comme `/trip CZK #prague`."
  refusal.trip_backwards: Ce voyage finirait le {2}, avant son début le {1}.
  budget.this_month: "{1} : {2} sur {3} ce mois-ci"
  budget.in_month: "{1} : {2} sur {3} en {4}"
  budget.of: "{1} : {2} sur {3}"
  budget.left: reste {1}
  budget.over: "{1} de dépassement"
  budget.carried: "{1} de report"
  budget.alert.80: ⚠ {1} a atteint 80 % de son budget.
  budget.alert.100: ⚠ {1} a atteint 100 % de son budget.
  budgets.title: Budgets pour {1}
  budgets.total: Ensemble
  budgets.none: Il n’y a pas de budget pour {1}.
  recurring.title: Écritures récurrentes
  recurring.none: Il n’y a pas d’écriture récurrente.
  recurring.next: prochaine le {1}
  recurring.until: jusqu’au {1}
  recurring.ended: terminée
  upcoming.title: Échéances d’ici le {1}
  upcoming.none: Aucune échéance d’ici le {1}.
  upcoming.more.one: … et encore {1}.
  upcoming.more.other: … et encore {1}.
  goals.title: Objectifs
  goals.none: Il n’y a pas d’objectif.
  goal.progress: "{1} : {2} sur {3} ({4} %)"
  goal.monthly: "{1} par mois jusqu’au {2}"
  goal.to_go: encore {1}
  goal.late: encore {1}, échéance le {2}
  goal.reached: atteint ✓
  trip.none: Tu n’es pas en voyage.
  trip.title: Voyage {1}
  trip.over: Le voyage {1} est terminé.
  trip.total: "Dépensé en tout : {1}"
  schedule.posted: "Écriture récurrente du {1} :"
  schedule.due: Une écriture récurrente est échue.
  schedule.catch_up: Elles sont échues pendant mon arrêt et attendent confirmation.
  schedule.member_gone: "{1} l’a créée et ne peut plus l’approuver : elle attend confirmation. `/recurring take {2}` te l’attribue."
  schedule.failed: Je n’ai pas pu passer {1}, du {2}. {3}
  schedule.lapsed.one: "{1} fiche a expiré après 30 jours sans être enregistrée."
  schedule.lapsed.other: "{1} fiches ont expiré après 30 jours sans être enregistrées."
  schedule.waiting.one: "Rappel : {1} écriture n’est pas encore enregistrée. Vois `/pending`."
  schedule.waiting.other: "Rappel : {1} écritures ne sont pas encore enregistrées. Vois `/pending`."
  schedule.overdue.lent: "En retard : {1} doit encore {2}, échéance le {3}."
  schedule.overdue.borrowed: "En retard : il reste {2} à rendre à {1}, échéance le {3}."
  digest.week: La semaine dernière, {1} – {2}
  digest.week_before: "La semaine d’avant : {1}"
  digest.off: "`/settings digests off` arrête ces résumés."

  # refusals
  refusal.usage: Je n’ai pas pu lire cela. {1}
  refusal.unreadable_correction: Je n’ai pas pu lire cette correction. Réponds seulement ce qui change, comme `4,50` ou `hier`.
  refusal.long_message: Ce message dépasse {1} caractères. Envoie-le en plusieurs fois ou comme fichier.
  refusal.long_description: Un libellé a au plus {1} caractères. Raccourcis-le.
  refusal.bad_amount: Je ne peux pas lire « {1} » comme un montant. Écris par exemple `12,50`.
  refusal.two_amounts: « {1} » peut valoir {2} ou {3}. Écris-le sans séparateur de milliers.
  refusal.two_currencies: « {1} » peut désigner plusieurs devises. Utilise un code, comme `{2}`.
  refusal.not_positive: Le montant doit être supérieur à zéro.
  refusal.too_precise: "{1} a trop de décimales : {2} en a {3}. Arrondis et renvoie."
  refusal.too_large: "{1} est un montant trop élevé. Vérifie et renvoie."
  refusal.rounds_to_nothing: "{1} vaut moins que la plus petite unité de {2}. Ajoute-le à une autre écriture."
  refusal.unknown_currency: Je ne connais pas la devise « {1} ». Utilise un code, comme `USD`.
  refusal.charged_currency: Cette écriture n’est pas convertie en {1}. Donne le montant en {2}.
  refusal.nothing_to_charge: Je ne vois pas d’écriture récente pour ce montant. Réponds à sa fiche ou utilise `/edit 214 = 23,10`.
  refusal.bad_date: La date « {1} » n’existe pas. Écris par exemple `2026-03-02`.
  refusal.far_future: Le {1} est dans plus d’un an. Vérifie l’année.
  refusal.unknown_locale: Je ne connais pas la langue « {1} ». Écris par exemple `fr-FR`.
  refusal.bad_payday: Un mois peut commencer du 1 au {1}.
  refusal.currency_is_fixed: "Les comptes sont déjà tenus en {1} : la devise ne peut plus changer. Un compte peut avoir toute devise."
  refusal.bad_name: Un nom doit avoir de 1 à {1} caractères.
  refusal.name_taken: Le nom « {1} » est déjà pris. Choisis-en un autre.
  refusal.name_retaken: Cela rétablirait le nom « {1} », qui est maintenant pris. Renomme d'abord l'autre.
  refusal.unknown_name: "Introuvable : {1} « {2} ». Au choix : {3}."
  refusal.none_yet: "Introuvable : {1} « {2} »."
  refusal.ambiguous_name: "« {1} » correspond à plusieurs : {2}. Utilise le nom entier."
  refusal.named_twice: "{1} apparaît deux fois."
  refusal.retired: "{1} n’est plus en usage. Renvoie avec un autre choix."
  refusal.too_many: La limite ({1}) est de {2}.
  refusal.no_change: Cela ne changerait rien.
  refusal.needs_guest: Seul un membre peut faire cela.
  refusal.needs_adult: Seul un adulte peut faire cela.
  refusal.needs_owner: Seul un responsable peut faire cela.
  refusal.needs_group: Un adulte doit confirmer, et le foyer n’a pas de groupe où le demander.
  refusal.not_your_card: C’est à {1} de modifier cette fiche.
  refusal.already_member: "{1} est déjà membre."
  refusal.asker_gone: "{1} n’est plus membre actif."
  refusal.last_owner: Un foyer a besoin d’un responsable. Nomme d’abord quelqu’un d’autre.
  refusal.last_chat: Un foyer a besoin d’au moins une discussion.
  refusal.chat_taken: Cette discussion appartient déjà à un foyer.
  refusal.no_entry: "Il n’y a pas d’écriture #{1}. Cherche-la avec `/find`."
  refusal.void: "#{1} a déjà été retirée. `/undo {1}` la rétablit."
  refusal.private_entry: "#{1} est privée. Seul son auteur peut la modifier, en message privé."
  refusal.entry_moved_on: "#{1} a été modifiée après cette fiche. Vois `/why {1}` et redemande."
  refusal.changed_since: "#{1} a été modifiée depuis. `/undo {1}` défait cette modification et `/delete {1}` la retire."
  refusal.record_changed_since: Cela a été modifié depuis. Regarde de nouveau et redemande.
  refusal.kind_is_fixed: "#{1} ne peut pas devenir ce type d’écriture. Retire-la avec `/delete {1}` et saisis-la de nouveau."
  refusal.nothing_to_undo: Il n’y a rien à défaire ici. Pour une écriture, donne son numéro, comme `/undo 214`.
  refusal.cannot_amend: Une réponse ne peut pas modifier cette fiche. Annule-la et renvoie, ou utilise `/edit`.
  refusal.which_line: Cette fiche a plusieurs lignes. Nomme la bonne, comme `{1} 4,50`.
  refusal.edited_batch: Ce message est déjà enregistré avec un autre nombre d’écritures. Modifie-les une à une, comme `/edit {1} 14`.
  refusal.not_learned: Rien n’a été appris pour « {1} ». Vois `/rules`.
  refusal.private_child: Les écritures d’un enfant ne peuvent pas être privées.
  refusal.private_in_group: Seul son auteur peut rendre une écriture privée, en message privé.
  refusal.private_shared: Seuls une dépense, un revenu ou un remboursement non partagés peuvent être privés.
  refusal.same_account: L’argent irait de {1} à {1}. Nomme deux comptes différents.
  refusal.needs_second_account: Un virement demande deux comptes. Ajoutes-en un, comme `/account add Livret`.
  refusal.account_currency: "{1} est tenu en {2}, et cela ne peut pas changer. Ajoute un autre compte."
  refusal.bad_account_kind: Le type d’un compte est cash, bank, card, savings, loan, investment ou property.
  refusal.account_not_empty: "{1} contient encore {2}. Vire la somme ou utilise d’abord `/account set {1} 0`."
  refusal.last_account: Un foyer a besoin d’au moins un compte.
  refusal.used_by_rule: L’écriture récurrente « {2} » utilise {1}. Modifie-la d’abord.
  refusal.bad_merge: Une catégorie ne peut être fusionnée qu’avec une autre en usage.
  refusal.fallback_category: "{1} reçoit ce qui n’entre nulle part ailleurs. Tu peux la renommer ou la fusionner."
  refusal.not_a_purchase: "#{1} n’est pas une dépense remboursable."
  refusal.refund_too_large: "#{1} n’a coûté que {2}. Vérifie le montant."
  refusal.does_not_add_up: Les parts font {1}, mais le total est de {2}.
  refusal.only_costs_split: Seuls une dépense ou un remboursement se partagent.
  refusal.nobody_to_split: Il n’y a pas encore d’autre adulte avec qui partager. Il suffit d’envoyer `/join` dans le groupe.
  refusal.needs_person: Dis avec qui, comme `prêté 50 à Alex`.
  refusal.pay_yourself: Tu ne peux pas te rembourser toi-même.
  refusal.no_debt: Il n’y a pas de dette ouverte avec {1} dans ce sens. Vois `/owed`.
  refusal.debt_currency: La dette avec {1} est en {2}. Donne le montant en {2}.
  refusal.overpaid: "Ce serait plus que le dû : il ne reste que {2} avec {1}."

  # reports
  owed.title: Entre membres
  owed.none: Rien n’est dû entre membres.
  owed.owes: "{1} doit {2}"
  owed.is_owed: On doit {2} à {1}
  owed.settle.one: Un paiement règle tout
  owed.settle.other: "{1} paiements règlent tout"
  owed.pays: "{1} paie {3} à {2}"
  debts.title: Avec d’autres
  debts.none: Aucune dette n’est ouverte hors du foyer.
  debt.lent: "{1} nous doit {2}"
  debt.borrowed: Nous devons {2} à {1}
  debt.repaid: "{1} : rien n’est dû"
  debt.written_off: "{1} : {2} abandonnés"
  debt.due: échéance le {1}
  debt.overdue: ⚠ en retard depuis le {1}
  year.spent: Dépenses
  year.income: Revenus
  year.top: "Surtout pour : {1}"
  chart.others.one: "{1} autre"
  chart.others.other: "{1} autres"
  total.all_time: Depuis le début
  total.until: Jusqu’au {1}
  total.since: Depuis le {1}
  total.text: « {1} »
  total.by_tag: Une écriture compte sous chacune de ses étiquettes.
  note.written_off: "{1} sont abandonnés. Ce n’est plus une dette, ni une dépense, ni un revenu."
  refusal.unknown_debt: Cette dette n’existe pas. Vois `/debts`.
  refusal.debt_closed: La dette avec {1} est close.
  refusal.due_before_loan: "Le prêt date du {1} : il ne peut pas échoir le {2}."
  refusal.not_a_date: Je ne peux pas lire « {1} » comme une date. Écris par exemple `2026-05-01`.
  refusal.two_dates: « {1} » peut être `{2}` ou `{3}`. Écris la bonne.
  refusal.backwards_dates: Le {1} vient après le {2}. Donne d’abord la date la plus ancienne, avec l’année.
  refusal.total_ambiguous: « {1} » a plusieurs sens ici. Précise, comme `/total {2} {1}`, ou mets-le entre guillemets pour le chercher.
  refusal.nothing_to_settle: Tu n’as pas un tel paiement à régler avec {1}. Vois `/owed`.
  refusal.settle_currency: Avec {1}, il y a plusieurs devises à régler. Nommes-en une, comme `/settle {1} {2}`.
  refusal.not_your_payment: Seuls {1} ou {2} peuvent enregistrer ce paiement.
  refusal.oversettled: "C’est plus que le dû : {1} doit payer {3} à {2}. Vois `/owed`."
  refusal.refunded_already: "#{1} a coûté {2}, dont {3} déjà remboursés. Vérifie le montant."
  refusal.private_category: "Tout le monde voit les catégories : une écriture privée ne peut pas ajouter « {1} ». Prends-en une autre, ou une étiquette."
  refusal.overpaid_after: Il y aurait plus de remboursé que de prêté avec {1}. Retire d’abord le règlement ; `/debt {1}` le montre.
  note.oversettled: "⚠ C’est plus que le dû : {1} doit payer {3} à {2}. Le reste sera dû en retour."
  note.private_category: "Tout le monde voit les catégories : « {1} » devient donc une étiquette privée."
  debt.reverse: "`/delete` suivi de son numéro annule un paiement."
  button.by_category: Par catégorie
  total.matches.one: "{1} écriture correspond."
  total.matches.other: "{1} écritures correspondent."
  worth.title: "Patrimoine net : {1}"
  worth.unknown: ⚠ Non compté, faute de taux aujourd’hui
  stats.title: Fiches récentes confirmées telles quelles
  stats.none: Aucune fiche n’a encore reçu de réponse.
  stats.unchanged: "{1} % ({2} sur {3})"
  stats.changed: "corrigées d’abord : {1}"
  stats.cancelled: "annulées : {1}"
  menu.year: L’année, mois par mois
  menu.total: Additionner des dépenses
  menu.owed: Qui doit quoi à qui
  menu.settle: Régler avec un membre
  menu.debts: Argent prêté et emprunté
  menu.networth: Tout ce que vous avez et devez
  menu.stats: La justesse de mes fiches
  usage.year: "Par exemple : `/year` · `/year 2026`"
  usage.total: "Par exemple : `/total groceries march` · `/total #rome` · `/total by member 2026` · `/total Visa last month` · `/total coffee from 2026-01-01 to 2026-03-15`"
  usage.owed: "Par exemple : `dinner 90 split` · `/owed`"
  usage.settle: "Par exemple : `/settle Ben` · `/settle Ben 45 EUR`"
  usage.debts: "Par exemple : `lent Alex 50` · `/debt Alex` · `/debt due Alex 1 May` · `/debt rename Alex to Alexa` · `/debt write off Alex` · `/debts all`"
  usage.networth: "Par exemple : `/networth`"
  usage.stats: "Par exemple : `/stats`"

  # slack
  slack.absent: Je ne suis pas dans cette conversation, donc rien n’a été fait. Ajoute-moi à un canal avec `/invite @Tuppence`, ou envoie-moi un message direct.
  slack.uncertain: Si aucune réponse n’apparaît ici, ajoute-moi au canal avec `/invite @Tuppence`, ou envoie-moi un message direct.
