# The words of questions and filters. The English file describes each list.
questions:
  ordinal_ends: [er, re, ere, e, eme]
  lists:
    small: le, la, les, l, un, une, de, d, du, des, en, à, au, aux, pour, par, sur, dans, chez, avec, et, ou, mon, ma, mes, notre, nos, pendant, durant, tout, toute, tous, toutes, au cours, courant de
    filler: |
      on, nous, je, j, tu, vous, me, m, moi, il, ils, elle, y, ça, ca, cela, c, s, se, t, qu, est ce, est ce que, est ce qu, c'est, c'était, est, sont, était, étaient, été, être, suis, sommes, fut, ai, as, avons, ont, avait, avoir, eu, y a t il
      fait, faite, faits, faites, fais, faire, va, allé, allés, allée, allées, aller, passé chez, passés chez, mis, pris, déjà, encore, maintenant, actuellement, actuel, en ce moment, là, jusqu'ici, jusqu'à présent, jusqu'à maintenant, pour l'instant, à ce jour, ci
      dis, dire, dites, sais, savoir, veux, voudrais, aimerais, peux, peut, pourrais, pouvez, regarde, calcule, stp, svp, s'il te plaît, s'il vous plaît, merci, salut, bonjour, coucou, hé, bon, alors, donc, au fait, déjà fait, mais, si, juste, seulement, aussi, rien que
      environ, à peu près, exactement, au juste, en gros, comment, argent, fric, thune, thunes, sous, blé, trucs, truc, choses, chose, côté, niveau, question, fois, seul, seule, unique, entier, entière, complet, complète, bien, beaucoup, famille, foyer, quelque chose
      élève, élèvent, élevé, monte, monté, remonte, date, commandé, noté, enregistré, facture, note, temps, toujours, effectué, effectués, représente, donne quoi, en est, en sommes, utilisé, matière, termes
      passé, passés, passée, passées, passe, passer
      vont, allons, venu, arrive, arrivé, atteint, tourne, tournent, situe, trouve, chiffre, élevait, élevaient, élevées, élevés, faisait, font, fini, mettre, met, prend, mangé, dîné
      déjeuné, bu, visité, pieds, étions, étais, serait, avais, avions, avez, aurais, pourrait, pourriez, pouvons, veut, voulais, souhaite, besoin, rappelle, rappeler, souviens, indique
      indiquer, vérifie, vérifier, calculer, hello, hey, yo, bonsoir, euh, ben, bah, tiens, hein, ok, vraiment, réellement, précisément, pile, approximativement, grosso modo, finalement
      au final, présent, pour le moment, à l'heure actuelle, uniquement, coup, ponctuel, ensemble, tous les deux, à deux, commun, concernant, lié, liés, liées, rayon, rubrique, partie
      valeur, prix, état, situation, point, dessus, dedans, son, sa, ses, ton, ta, lui, celui, celle, pognon, oseille, tune, réalisé, réalisés, exact, très, trop, pu, jsp, pr, ds
    beyond: pas, ne, sans, sauf, hors, à part, jamais, devrait, devrais, permettre, prochain, prochaine, pourquoi, supprime, supprimer, annule, modifie, change, ajoute, pourcentage, par jour, par an, quotidien, annuel
    request: peux, pourrais, peut, pourrait, pouvez, s'il te plaît, stp
    how_much: combien, cb, cmb, cbn, combien d'argent, combien de sous, quel montant, quelle somme, à combien, conbien
    how_many: combien de fois, nombre de, combien d'achats, combien de paiements, combien de transactions, combien d'opérations, cb de fois
    what: quoi, que, qu'est ce que, qu'est ce qu, qu'est ce qui, koi, ce qu, ce que
    which: quel, quelle, quels, quelles, lequel, laquelle
    who: qui, à qui
    when: quand, qd, quel jour, quelle date, à quand, depuis quand, combien de temps
    total: total, totale, totales, totaux, au total, en tout, somme, montant, cumul, bilan, récap, récapitulatif, résumé, global, répartition, tout compris, additionne
    spend: |
      dépens*, dépense, dépenses, coût*, payé, payés, payée, payer, paye, paie, claqu*, cramé, flambé, lâché, laissé, déboursé, déboursés, craqué, englouti, bouffé, sorti, sortis, parti, partis, part, revenu à, revient, reviennent, frais, réglé, consacré, filé, balancé, grillé
      investi, j'ai dépensé, ai je dépensé, mes dépenses, sorties d'argent, a mis, avons mis, est passé dans, passé dans, passé en, passe dans
      dilapidé, gaspillé, raqué, casqué, allongé, versé, débité, débités, prélevé, prélevés, mis dans, mis en, passés dans, passé sur, est passé, sont passés
    buy: acheté, achetés, acheter, achète
    income: revenus, revenu, recettes, rentrées, rentrée d'argent, rentrées d'argent, entrées d'argent, gains, mes revenus
    earn: gagné, gagne, gagnés, touché, touche, reçu, perçu, encaissé, rentré, rentrés, rentre, entré, empoché
    refund: remboursement, remboursements, remboursé, remboursés
    transfer: virement, virements, viré, retraits, retiré, transferts
    loan: prêts, prêté, emprunté
    list: liste, lister, listez, détail, détails, détaille, détaillé, un par un, une par une, historique, relevé, cherche, trouve, chaque, énumère, ligne par ligne
    show: montre, montrer, montrez, affiche, afficher, voir, fais voir, donne, donner, sors, envoie, ressors
    entries: opérations, achats, paiements, transactions, mouvements, écritures, commandes, lignes, tickets, passages, entrées, prélèvements, dépenses
    entry: opération, achat, paiement, transaction, commande, ticket, passage, dépense, visite, dernière fois, première fois, addition
    largest: plus gros, plus grosse, plus grosses, plus grand, plus grande, plus grands, plus grandes, plus cher, plus chère, plus chers, plus chères, plus élevé, plus élevée, plus élevées, plus important, plus importante, plus importantes, plus coûteux, plus coûteuse, plus forte, plus lourde, top, max, maximum, record
    smallest: plus petit, plus petite, plus petits, plus petites, le moins cher, la moins chère, plus faible, minimum
    earliest: premier, première, plus ancien, plus ancienne, première fois
    average: moyenne, en moyenne, moyen, moyens, moyennes, mensuel*, par mois, chaque mois, tous les mois, d'habitude, habituellement, en général, par semaine, hebdo, hebdomadaire
    left: reste, restent, restant, restante, restants, dispo, disponible, marge, peut encore, peux encore, pouvons encore, peut on encore, a encore, avons encore
    budget: budget, budgets, enveloppe, plafond
    balance: solde, soldes, de côté, épargné, économisé
    have: on a, a t on, avons nous, j'ai, y a, ya, il y a, sur nous, sur moi
    owe: doit, dois, doivent, devons, dette, dettes, quittes
    net_worth: patrimoine, valeur nette
    compare: par rapport, comparé, comparée, compare, comparer, comparaison, vs, contre, différence, plus que, plus qu, moins que, moins qu
    more: plus, plus de, plus que, plus qu, le plus, supérieur*, au dessus de, davantage, augmenté
    less: moins, moins de, moins que, moins qu, le moins, inférieur*, en dessous de, baissé
    at_least: au moins
    at_most: au plus, au maximum
    me: j'ai dépensé, ai je dépensé, mes dépenses, mes revenus, perso, personnellement
    follow_up: et, et pour, pareil pour, même chose pour
    and: et
    from: de, du, d
    since: depuis, à partir, dès
    to: à, au
    until: jusqu, jusque, jusqu'à, jusqu'au, jusqu'en
    before: avant
    after: après
    between: entre
    this: ce, cet, cette, ces, en cours, actuel, actuelle
    last: dernier, dernière, derniers, dernières, passé, passée, passés, écoulé, écoulée, dernière fois, récent, récente, récents, récentes, plus récent, plus récente
    prior: précédent, précédente, d'avant
    before_last: avant dernier, avant dernière
    same: même
    ago_before: il y a, y a
    start: début
    end: fin
    by: par, selon
    at: chez
    currency: euro, euros, eur, balles, francs
  general: |
    essence, carburant, gazole, gasoil, voiture, stationnement, métro, péage, transports en commun
    loyer, crédit immobilier, bricolage, travaux, électricité, gaz, eau, chauffage, téléphone, forfait
    médecin, dentiste, pharmacie, médicament, salle de sport, café, déjeuner, dîner, cantine, livraison, boulangerie
    vêtement, fringues, habits, chaussure, meuble, électronique, livre, jouet, cadeau, cadeaux, cinéma, ciné, théâtre, hôtel, vol, avion, hébergement, crèche, assurance, abonnement
  tables:
    pages:
      left: reste à vivre, jusqu'à la paie, jusqu'à la paye, jusqu'au salaire, avant la paie, jusqu'à la prochaine paie, jusqu'au prochain salaire
      upcoming: à venir, factures à venir, échéances, prochaines échéances, prochaines factures, prochains prélèvements, solde prévu
      subscriptions: abonnements, abos, prélèvements récurrents
    periods: {month: par mois, weekend: "week end, weekend, we", week: "sem, par semaine, hebdo, hebdomadaire", fortnight: quinzaine, quarter: trimestre, half: "semestre, moitié", period: "période, époque"}
    whole_periods: {month-0: mois courant, year-0: année courante}
    ordinals: {2: "second, seconde"}
    months: {10: oct, 11: nov, 12: déc}
    accounts: {savings: "de côté, épargné, économisé"}
    nouns:
      category: catégorie, catégories, poste, postes
      payee: magasin, magasins, enseigne, enseignes, commerçant, bénéficiaire, payee
      member: membre, membres, personne, personnes
      account: compte, comptes
      tag: étiquette, étiquettes
    categories:
      groceries: courses, alimentation, alimentaire, alimentaires, nourriture, bouffe, supermarché, supermarchés, épicerie, commissions, provisions
      eating_out: restaurant, restaurants, resto, restos, restau, restaus, restauration, manger dehors, mangé dehors, repas dehors, repas à l'extérieur, manger à l'extérieur, mangé à l'extérieur, mangé au resto, mangé au restaurant, sorties resto, dîné dehors
      transport: transport, transports, déplacements, trajets, mobilité
      housing: logement, maison, appart, appartement, habitation
      utilities: charges, factures, énergie, services publics
      health: santé, médical, médicaux, médicales, soins
      shopping: shopping, emplettes
      fun: loisirs, loisir, sorties, divertissement, divertissements, plaisirs
      travel: voyages, voyage, voyager, voyagé, vacances
      salary: salaire, salaires
      other: divers
