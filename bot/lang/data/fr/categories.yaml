# French. The English file says how these lists are used.
categories:
  groceries: |
    courses, supermarché, hypermarché, supérette, épicerie, alimentation, marché, primeur, boulangerie, boulanger, boucherie, boucher, poissonnerie, fromagerie, caviste, drive
    lait, pain, oeuf, œuf, beurre, fromage, yaourt, farine, sucre, riz, pâtes, huile, céréales, confiture, viande, poulet, jambon, poisson, saumon, légume, pomme, banane, fraise, tomate, patates, oignon
    chocolat, bonbons, jus, vin, pack d'eau, papier toilette, pq, lessive, liquide vaisselle, couches, lingettes, croquettes, litière
    leclerc, intermarché, super u, hyper u, monoprix, monop, franprix, casino, picard, biocoop, naturalia, grand frais, cora, maxi, provigo
    crème fraîche, miel, sel, épices, lardons, saucisson, steak haché, charcuterie, thon, huîtres, salade, carotte, courgette, pommes de terre, poire, raisin, citron, melon, clémentine, compote, gâteaux apéro, surgelés, conserves, sopalin, éponges, sacs poubelle, produits ménagers, amap, dépanneur
    fromager, poissonnier, lessive liquide, savon liquide, crème liquide
  eating_out: |
    resto, restau, brasserie, bistrot, cantine, déjeuner, déj, petit déjeuner, petit déj, dîner, souper, repas, goûter, apéro, verre, pot, terrasse, pourboire, traiteur, crêperie, pâtisserie, livraison repas
    café, bière, pinte, glace, gâteau, pain au chocolat, chocolatine, viennoiserie, frites, gaufre, galette, poutine, japonais, chinois, mcdo, macdo, quick, flunch, brioche dorée
    menu, formule, plat du jour, casse croûte, croque monsieur, quiche, couscous, moules, raclette, grec, indien, italien, demi, mojito, thé vert, expresso, chocolat chaud, éclair, macaron, tarte, buvette, salon de thé, self
  transport: |
    essence, gazole, gasoil, carburant, plein, station service, péage, autoroute, stationnement, horodateur, amende, pv, métro, rer, ter, tgv, tramway, navigo, pass navigo, billet de train, ticket de métro, ticket de bus, covoiturage, vtc, trottinette
    voiture, garagiste, vidange, pneu, contrôle technique, révision, lavage, assurance auto, assurance voiture, sncf, ratp, ouigo, vélib, vinci autoroutes, norauto, feu vert, stib, stm
    sans plomb, sp95, sp98, recharge voiture, carte grise, freins, essuie glaces, dépannage, fourrière, permis, auto école, navette, moto, télépéage, tcl, cff, sncb
    carte navigo, carte de bus, carte de transport, liquide de frein, liquide de refroidissement
  housing: |
    loyer, logement, charges, copropriété, syndic, crédit immobilier, prêt immobilier, taxe foncière, taxe d'habitation, assurance habitation, plombier, électricien, serrurier, peintre, jardinier, ménage, femme de ménage
    travaux, déménagement, bricolage, peinture, ampoule, chaudière, ramonage, castorama, brico dépôt, bricorama
    jardin, jardinerie, terreau, tondeuse, chauffagiste, maçon, menuisier, robinet, serrure, clés, vis, carrelage, caution, entretien, truffaut, jardiland
  utilities: |
    électricité, élec, gaz, eau, chauffage, fioul, ordures, téléphone, forfait, forfait mobile, box, engie, veolia, orange, sfr, bouygues, free mobile, freebox, sosh, proximus
    hydro québec, carte sim
  health: |
    santé, pharmacie, pharma, médecin, docteur, généraliste, consultation, dentiste, orthodontiste, ophtalmo, opticien, lunettes, lentilles, kiné, ostéo, ostéopathe, psy, pédiatre, dermato, hôpital, labo, analyses, vaccin
    médicament, médocs, doliprane, sirop, pansements, vitamines, crème solaire, mutuelle, salle de sport, basic fit
    orthophoniste, podologue, gynéco, sage femme, infirmière, radio, prise de sang, ordonnance, antibiotiques, collyre, tampons, parapharmacie, sécu, cpam
  shopping: |
    vêtement, fringues, habits, chaussure, baskets, bottes, chemise, pull, pantalon, jean, robe, jupe, manteau, veste, chaussettes, écharpe, sac, cartable, valise, parapluie, bijou, lunettes de soleil
    cadeau, fleurs, fleuriste, bougie, jouet, livre, bouquin, bd, librairie, journal, papeterie, fournitures, cahier, ordinateur, ordi, écouteurs, casque, chargeur, coque, piles, imprimante, cartouche
    meuble, canapé, chaise, étagère, matelas, draps, serviettes, lampe, plante, poêle, aspirateur, déco, vélo, shampoing, dentifrice, maquillage, parfum, fnac, darty, kiabi, cultura, conforama, maisons du monde
    sandales, chaussons, sweat, blouson, doudoune, maillot, pyjama, collants, bonnet, gants, ceinture, déguisement, montre, collier, poupée, peluche, ballon, manga, stylos
    trousse, agenda, clavier, souris, télé, coussin, rideaux, tapis, lit, couette, vaisselle, casserole, cafetière, frigo, lave linge, poussette, savon, gel douche, déodorant
    rasoir, crème, carte cadeau, carte d'anniversaire, carte de vœux, carte postale, carte mémoire, carte sd, carte graphique, portefeuille, porte monnaie, la redoute
    cdiscount, gémo, la halle, jules, celio
  shopping_perhaps: cdiscount, leboncoin, la redoute, galeries lafayette, gifi, action, hema, brocante
  fun: |
    loisirs, cinéma, ciné, théâtre, spectacle, musée, expo, piscine, patinoire, escalade, foot, match, parc d'attractions, manège, forfait ski, soirée, boîte de nuit, jeu, jeu vidéo, loto, deezer, canal+, ugc, pathé, gaumont
    cirque, château, accrobranche, fête foraine, équitation, poney, danse, natation, ski, colonie, centre aéré, médiathèque, places de concert
  fun_perhaps: billet, entrée, sortie, anniversaire, anniv
  travel: |
    voyage, vacances, vol, avion, billet d'avion, billets d'avion, hôtel, auberge, gîte, chambre d'hôtes, hébergement, bagage, location de voiture, location voiture, passeport
    taxe de séjour, croisière, transavia, club med, frais de visa
  salary: salaire, paie, prime, retraite, allocations, allocs, caf, honoraires, intérêts, dividendes, bourse
  other: |
    coiffeur, coiffeuse, esthéticienne, manucure, pressing, laverie, vétérinaire, véto, crèche, nounou, baby sitter, garderie, école, cours, argent de poche
    assurance, impôts, taxe, facture, frais, abonnement, abo, cotisation, don, timbres, colis, la poste, réparation, tabac, clopes
    coiffure, barbier, épilation, ongles, cordonnier, retouche, toilettage, périscolaire, centre de loisirs, soutien scolaire, photocopies, avocat, notaire, crédit, agios
    urssaf, cagnotte, étrennes, trucs, carte d'identité, livret de famille, livret scolaire
