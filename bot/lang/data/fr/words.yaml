# French. The English file says what each list is for.
words:
  plural_ends: [s, x]
  cash_account: Espèces
  lists:
    paid: payé, payée, payés, réglé, envoyé, versé, donné, offert, réglée, payées, réglés, soldé, soldée, versés, versée, filé
    spent: |
      dépensé, dépense, coûté, m'a coûté, ça m'a coûté, claqué, laissé, mis, prélevé, prélèvement, en ai eu pour, viens de payer, viens de dépenser, prélevée, prélevés, débité
      débitée, déboursé, lâché, craqué, casqué, facturé, débités, ça a coûté, utilisé
    bought: acheté, achetés, achetée, achat, pris, commandé, réservé, rechargé, renouvelé, viens d'acheter, vendu
    received: |
      reçu, reçue, touché, gagné, vendu, encaissé, perçu, revenu, tombé, reçus, touchée, touchés, vendue, vendus, vendues, revendu, revendue, encaissée, tombée, tombés, crédité
      créditée, crédités, empoché, hérité, gagnés, rentrée d'argent, virement reçu
    refunded: |
      remboursement, retour, retourné, recrédité, recréditée, recrédités, renvoyé, renvoyée, renvoyés, renvoyées, retournée, retournés, retournées, remboursements, rembourssement
      remb, rbt, trop perçu, dédommagement
    moved: |
      virement, viré, virer, transfert, transféré, transférer, déplacé, déplacer, déposé, dépôt, épargné, virés, virée, vir, transférés, basculé, basculés, rebasculé, reviré
      rapatrié, rapatriés, versement
    withdrew: retiré, retrait, distributeur, dab, retirés, retirer, tiré, tirés, retraits, distrib, tirette
    lent: prêté, prêt à, avancé
    borrowed: emprunté, emprunt
    repaid: remboursé, remboursée, remboursés, rendu, remboursées, rendue, rendus, rendues
    split: partagé, partagée, partagés, partager, à partager, divisé, moitié moitié, à parts égales
    private: privé, privée, secret, en privé
    each: chaque, la pièce, par personne, par tête, chacun, chacune, pièce, l'unité

    from: de, du, depuis, d
    to: à, au, aux, vers, sur
    with: avec, par, entre
    and: et, plus, puis, aussi
    link: pour, chez, en, dans, de, du, d
    article: le, la, les, l, un, une, des, mon, ma, mes, notre, nos, son, sa
    filler: |
      ai, avons, c'était, était, total, au total, en tout, encore, juste, environ, stp, svp, viens de, lui, été, fait, ça fait, enfin, direct, directement, ai dû, a dû, a été
      ont, finalement, tout, suis fait, avais
    opener: bon, alors, salut, ajoute, note, ah, au fait
    self: j, je, on, on a, nous, moi
    to_self: m, me
    has: a
    due: jusqu'à, jusqu'au, avant, pour, d'ici, échéance
    times: x
    stating: est, c'est, sont, suis, sommes, es, coûte, semble, passe à, monte, baisse, font, gagne, vend, vendent, propose, proposent
    ordering: change, changer, modifie, annule, affiche, montre moi
    scheduled: médecin, dentiste, école, dîner, ciné, vol, match, cours, train

    veto: |
      vais, vas, va, allons, vont, sera, seront, serai, serait, peux, peut, pouvez, pourrait, devrait, dois, doit, devons, faut, faudra, faudrait, veux, veut, voudrais, besoin
      peut être, sûrement, si, ou, pense, crois, espère, attends, rappelle, pense à, oublie, prévu, prochain, prochaine, plus tard, bientôt, demain, l'an dernier, l'année dernière, d'habitude, toujours, chaque, par mois, par nuit, la nuit, par personne
      coûtent, ça coûte, vaut, prix, tarif, devis, promo, solde, soldes, cher, chère, chers, à partir de, au moins, maximum, plus de, moins de, reste, restent, manque, demande, demandent
      budget, plafond, il, elle, ils, elles, tu, t, te, vous, quelqu'un, paraît, dit, vu, augmenté, augmente, baissé, est ce que
      mets, supprime, crée, corrige, acheter, prends, prendre, ramène, apporte, appelle, payer, viens, rejoins, économisé, dépenses, résumé, bilan
    asking: combien, quoi, quand, comment, pourquoi, qui, quel, quelle, qu
    negation: pas, ne, n, non, jamais, au lieu de
    talk: |
      y, ça, ce, cette, que, qu, qui, ici, maintenant, déjà, seulement, presque, très, trop, beaucoup, moins, mais, parce, comme, quand, oui, merci, mdr, désolé
      bien, bravo, joyeux, tard, tôt, retard, dehors, après, avant, jusqu, arrive, arrivée, arrivons, rentre, pars, part, départ, commence, finit, ouvre, ferme, dure, atterrit
      perdu, couru, dormi, pèse, eu, rdv, rendez vous, réunion, fièvre, batterie, code, digicode, mot de passe
      fou, dingue, abusé, arnaque, incroyable, énorme, vraiment, rien, tout, toute, attend, bouchon, réveil, début, fin, résultat, score, température
    unit: |
      heure, heures, mn, secondes, jour, jours, nuit, nuits, semaine, semaines, mois, an, ans, fois, pour cent, grammes, kilomètres, mètres, degrés, personnes, pers, enfants, invités, pas, buts, étoiles, douzaine, douzaines, arrêts, sur
      mensuel, mensuels
    clock_lead: vers, avant, après, dès
    numbered: chambre, salle, porte, quai, voie, ligne, numéro, chapitre, place, rang, étage, taille, pointure, chaîne, saison, épisode, voiture, sortie, bâtiment, niveau, autoroute

    ordinal_end: er, e, ème, ère
    subunit: centime, centimes, cts, cent, cents

    date_lead: le, du, ce
    date_link: de, d
    ago_before: il y a
    ahead: dans, d'ici

    correcting: non, pardon, oups, en fait, plutôt, je voulais dire, c'était, c'est, mais, change, modifie, mets, corrige, comme
  tables:
    account_names:
      bank: bnp, boursorama, boursobank, lcl, crédit agricole, crédit mutuel, société générale, banque postale, caisse d'épargne
      savings: cel, assurance vie, tirelire
    accounts:
      bank: courant, compte courant, compte, cc, compte chèque, compte chèques, compte joint, compte principal, compte en banque, compte bancaire, banque, carte de débit
      card: carte, cb, carte bleue, carte bancaire, carte de crédit, carte crédit
      savings: livret, livret a, épargne, compte épargne, compte d'épargne, livret d'épargne, livret épargne, ldd, ldds, lep, pel, économies
      cash: espèces, espèce, liquide, cash, porte monnaie, portefeuille, de la main à la main
    fields: {total: total, amount: "montant, prix, somme", date: date, category: catégorie, account: compte, description: "description, libellé, nom", currency: "devise, monnaie", tag: étiquette}
    kinds: {expense: dépense, income: "revenu, revenus, recette, rentrée d'argent", refund: remboursement}
    days:
      -2: avant hier
      -1: hier, hier soir, hier matin, hier midi, hier après midi, la veille
      0: aujourd'hui, aujourdhui, auj, ajd, ce matin, ce midi, cet après midi, cet aprem, ce soir
      1: demain
      2: après demain
    weeks: {-1: "semaine dernière, la semaine dernière, la semaine passée", 0: cette semaine, 1: "semaine prochaine, la semaine prochaine"}
    relative_months: {-1: "mois dernier, mois précédent", 0: "ce mois, ce mois ci", 1: mois prochain}
    shifts: {-1: "dernier, passé", 0: ce, 1: prochain}
    periods: {day: "jour, jours", week: "semaine, semaines", month: mois, year: "an, ans, année, années"}
    weekdays:
      {1: "lundi, lundi soir", 2: "mardi, mardi soir", 3: "mercredi, mercredi soir", 4: "jeudi, jeudi soir", 5: "vendredi, vendredi soir",
       6: "samedi, samedi soir", 7: "dimanche, dimanche soir"}
    short_weekdays: {1: lun, 5: ven, 7: dim}
    months:
      {1: "janvier, janv", 2: "février, févr, fév", 3: mars, 4: "avril, avr", 5: mai, 6: juin, 7: "juillet, juil", 8: août,
       9: "septembre, sept", 10: octobre, 11: novembre, 12: décembre}
    numbers:
      {1: "un, une", 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze, 12: douze, 13: treize,
       14: quatorze, 15: quinze, 16: seize, 17: dix sept, 18: dix huit, 19: dix neuf, 20: vingt, 30: trente, 40: quarante, 50: cinquante, 60: soixante,
       70: "soixante dix, septante", 71: soixante et onze, 72: soixante douze, 73: soixante treize, 74: soixante quatorze, 75: soixante quinze,
       76: soixante seize, 80: "quatre vingt, quatre vingts, huitante", 90: "quatre vingt dix, nonante", 91: quatre vingt onze,
       92: quatre vingt douze, 93: quatre vingt treize, 94: quatre vingt quatorze, 95: quatre vingt quinze, 96: quatre vingt seize}
    multipliers: {100: "cent, cents", 1000: mille, 1000000: "million, millions"}
    ordinals: {1: "premier, première", 2: deuxième, 3: troisième, 4: quatrième}
    currencies:
      EUR | CHF: balles
      EUR: e
      CAD: dollars canadiens, piasses
      USD: dollars américains
      GBP: livres sterling, livre sterling
      "| GBP": livres
      CHF: francs suisses
      XOF XAF: fcfa, cfa, francs cfa
      JPY: yens
      CNY: yuans
      INR: roupie, roupies
      CZK SEK NOK DKK: couronnes
  clues:
    putting: mis, mise, remis, passé, passés, passée, repassé, placé, placés, ajouté, rajouté, balancé, glissé, envoyé, versé, versés, collé, foutu, calé, mettre, mets, partis, parti
    saving: de côté, épargné, épargnés, économisé, économisés
    depositing: déposé, déposés, déposée, dépôt, déposer, remise
    topping_up: alimenté, renfloué, renflouer, rechargé, approvisionné, réalimenté, regarni
    taking_out: |
      pris, repris, reprendre, pioché, pioché dans, piocher dans, puisé, puisé dans, tapé dans, taper dans, sorti, sortis, ressorti, récupéré, rapatrié, ponctionné, piqué
      débloqué
    clearing: soldé, soldée, solder, apuré, épongé, à zéro, régularisé
    giving: donné, offert, filé, envoyé, glissé
    arriving: arrivé, arrivée, arrivés, rentré, rentrée, rentrés, est là, tombé, tombée, atterri
    returning: rendu, rendue, rendus, rendues, rapporté, rapportée, rapportés, rapportées, ramené, ramenée, ramenés, ramenées, récupérés
    bill: facture, relevé, paiement, règlement, remboursement, solde, encours, mensualité, échéance, dette, débit différé, prélèvement
    cash_machine: distributeur, distrib, dab, gab, tirette, guichet, automate
    fee: frais, cotisation, agios, commission, amende, pénalité
    interest: intérêts, intérêt
    earning: |
      salaire, paie, ma paye, la paye, prime, treizième mois, 13e mois, 13ème mois, vendu, vendue, vendus, vendues, revendu, revendue, vente, gagné, gagnés, gain, gains, touché
      encaissé, héritage, allocs, allocations, allocation, apl, pension, chômage, indemnités, indemnité, intéressement, dividendes, heures sup, cachet, pige, chèque de
      loyer perçu, loyer reçu, ma facture
    payer: |
      mamie, mamy, papi, papy, maman, papa, mère, père, parents, grand mère, grand père, grands parents, belle mère, beau père, beaux parents, tante, tata, oncle, tonton, frère
      sœur, soeur, client, cliente, locataire, patron, employeur, boulot, boîte, caf, acheteur, voisin, voisine, france travail, pôle emploi
    fund: cagnotte, fonds, projet, objectif
    travel_paper: demande, passeport, ambassade, consulat, touristique, étudiant, inde, chine, égypte, turquie, dossier
    coded: digicode, commande, réservation, colis, mdp
    tip: pourboire, pourliche
    surcharge: service, tva, taxe, taxes, frais, livraison, frais de port, supplément
    percent: pour cent, pourcent
    included: inclus, incluse, compris, comprise, y compris
    on_top: plus, et, en plus, en sus, par dessus, laissé, rajouté
    discount: réduction, réduc, remise, moins, promo
    place: sur, dans, en
    padding: argent, sous, thune, fric, reste, mois, mensuel, totalité, entier, entièrement, petit, peu, automatique, permanent, auto, nouveau, ouf, bien
    everyday: livret, liquide, courant
    vague: carte, compte, banque, portefeuille, porte monnaie, espèce
    excusable: il, elle, ils, elles, économisé, solde, soldes, reste, prix, cher, promo, devais, demande, l'an dernier, chaque, mets, dépenses, payer, par mois, toujours, budget
    of_which: dont
