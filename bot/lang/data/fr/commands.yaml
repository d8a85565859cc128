# The English file says how these tables are used.
commands:
  names:
    month: mois
    year: année, an
    total: total, somme
    find: chercher, cherche, trouver
    pending: attente
    owed: qui_doit
    settle: régler
    debts: dette, dettes
    networth: patrimoine
    accounts: compte, comptes
    left: reste
    budgets: budget
    recurring: récurrent, récurrents
    upcoming: prochains
    subscriptions: abonnements
    goals: objectif, objectifs
    trip: voyage, voyages
    import: importer
    review: vérifier
    reconcile: rapprocher
    export: exporter
    report: rapport
    edit: modifier
    undo: annuler
    delete: supprimer
    sort: classer
    separate: séparer
    why: pourquoi
    categories: catégories
    category: catégorie
    tags: étiquette, étiquettes
    rules: règles, règle
    stats: statistiques
    members: membre, membres
    settings: réglages, paramètres
    setup: configurer
    help: aide
    join: rejoindre
    logins: accès
    keys: clé, clés
    household: foyer
  verbs:
    add: ajouter, créer
    list: liste
    rename: renommer
    retire: retirer, supprimer
    set: modifier, fixer
    default: défaut
    merge: fusionner
    save: épargner
    role: rôle
    leave: quitter
    revoke: révoquer
  options:
    rename:
      to: en
    merge:
      into: avec, dans
    role:
      owner: propriétaire
      adult: adulte
      child: enfant
    every:
      days: jours, jour
      weeks: semaines, semaine
      months: mois
      years: ans, an
    accounts:
      joint: commun
      loan: emprunt
      investment: placement
    loan:
      at: à
    budgets:
      carry: report
      no carry: sans report
      from: dès, à partir de
      "off": non
    recurring:
      daily: quotidien
      weekly: hebdomadaire
      monthly: mensuel, mensuelle
      quarterly: trimestriel
      yearly: annuel, annuelle
      every: toutes les, tous les, chaque
      from: dès, à partir du
      until: jusqu'au, jusqu’au
      variable: variable
    goals:
      by: avant, d'ici
      in: sur
    trip:
      until: jusqu'à, jusqu'au, jusqu’à, jusqu’au
      from: dès
      end: fin, terminer
    debts:
      all: toutes
      due: échéance
      rename: renommer
      write off: effacer
    settings:
      split: partage
      currency: devise
      zone: fuseau
      locale: langue
      payday: paie
      digests: résumés
      reminders: rappels
      voice: voix
      "on": oui
      "off": non
  samples:
    coffee: café
    rent: loyer
    water: eau
    flat: appartement
    cleaner: ménage
    electricity: électricité
    dinner: dîner
    split: partagé
    lent Alex 50: prêté 50 à Alex
    hotel: hôtel
    Pets: Animaux
    Leisure: Sorties
    Holiday: Vacances
    Car: Voiture
    Bike: Vélo
    Scooter: Trottinette
    Savings: Livret
    Mortgage: Maison
    rome: rome
    "#rome": "#rome"
    italy: italie
    "#prague": "#prague"
    "#holiday": "#vacances"
    amount: montant
    category: catégorie
    yesterday: hier
    sunday: dimanche
    march: mars
    May: mai
    last month: mois dernier
    by member: par personne
    paid by: payé par
    transfer to: virement vers
    from: du
    to: au
  topics:
    all: tout, toutes, commandes
    typing: dépense, revenu, remboursement, virement, privé
    correcting: corriger, erreur
    reports: rapports, graphique, questions
    balances: solde, carte, livret, espèces
    sharing: partager, partage, prêter
    planning: prévoir, loyer, factures, épargner
    bank: banque, relevé
    members: partenaire, inviter, enfant
    loans: emprunt, crédit, prêt, hypothèque, intérêts
