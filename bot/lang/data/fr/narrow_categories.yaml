messages:
  category.children: Enfants
  category.gifts: Cadeaux
  category.insurance: Assurances
  category.subscriptions: Abonnements

narrow_categories:
  children: |
    crèche, nounou, baby sitter, garderie, assistante maternelle, périscolaire, centre de loisirs, centre aéré, colonie, cantine scolaire, sortie scolaire, fournitures scolaires, soutien scolaire, cartable, argent de poche
    couches, lingettes, petits pots, lait infantile, tétine, jouet, poupée, peluche, poussette, siège auto
  gifts: |
    cadeau, cadeaux, carte cadeau, carte d'anniversaire, carte de vœux, étrennes, fleurs, fleuriste, bouquet
  insurance: |
    assurance, assurance auto, assurance voiture, assurance habitation, assurance vie, assurance voyage, mutuelle, maif, macif, maaf, matmut, groupama
  subscriptions: |
    canal+, molotov, abonnement presse, abonnement magazine, abonnement journal
