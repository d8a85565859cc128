# The words by which bank alerts are read. Letter case and accents do not count. The English file explains the lists.
alerts:
  paid: |
    payé, débité, débitée, débités, prélevé, prélevés, dépensé, envoyé, retiré, réglé, été facturé, émis, utilisée, reçu votre paiement
    reçu votre commande, reçu votre règlement
  purchase: |
    paiement, achat, prélèvement, virement, débit, retrait, commande, transaction, opération, dépense, règlement, course
    reçu de paiement, votre reçu
  received: |
    reçu, reçue, crédité, créditée, crédités, versé, vous a envoyé, t'a envoyé, vous a payé, vous a versé, en votre faveur
  credit: |
    crédit, salaire, dépôt, versement, entrant, intérêts
  refund: |
    remboursement, remboursé, remboursée, recrédité, avoir de
  declined: |
    décliné, déclinée, impossible, suspendu
    refusé, refusée, rejeté, rejetée, échoué, échec, n'a pas pu, n'a pas abouti, n'a pas été, insuffisant, insuffisante, insuffisants
    annulé, annulée, bloqué, bloquée
  not_yet: |
    sera prélevé, sera prélevée, sera débité, sera débitée, seront prélevés, sera présenté, à venir, prévu, programmé, échéance, rappel
    demande, demandé, à régler, à payer, confirmez, validez, veuillez valider, relevé, prochain, prochaine
  doubt: |
    pas, sera, seront, demain, est disponible, souhaite
    veuillez
    peut, pouvez, va être, allons
    s'élève
  advert: |
    offre, offerts, offert, profitez, jusqu'à, prêt, réduction, gagnez, parrainez, bénéficiez, promo, découvrez, dès, économisez
  neutral: |
    carte de crédit, carte de débit, crédit agricole, crédit mutuel, crédit lyonnais, crédit du nord, crédit coopératif
    moyen de paiement, mode de paiement, code postal, code promo
  balance: |
    dernière opération
    solde, disponible, disponibles, plafond, découvert, encours, il vous reste, seuil
    il te reste
    ce mois, du mois
  extra: |
    frais, tva, sous-total, livraison, commission, pourboire, total ht
  total: |
    total, montant total, total ttc
  card: |
    carte, cb, visa, mastercard, carte bancaire, carte de crédit, carte de débit
  account: |
    compte, cpte, livret
  ending: |
    se terminant par, terminant par, finissant par, terminée par
  voice: |
    votre, vos, vous avez, vous a, vous venez, tu as, t'a, ta carte, ton compte, ton paiement, merci pour, merci de, cher, chère
  formal: |
    effectué, effectuée, accepté, acceptée, autorisé, validé, débité, débitée, crédité, prélevé, a été, avec succès, transaction
    opération, montant, commerçant, refusé, refusée, alerte, info, vous avez, vous a, paiement de, virement de, prélèvement, achat de
    paiement par carte, sous-total, taeg, s'élève
  small_print: |
    si vous, si ce, si tu, pas vous, contactez, appelez, plus d'infos, en savoir plus, stop, https, www
  chatty: |
    je, j'ai, mon, ma, mes, moi, privé, partagé, partager, chéri, chérie, maman, papa, mdr
  greeting: |
    bonjour, bonsoir, salut, cher, chère
  reference: |
    référence, réf, n, numéro, commande, code d'autorisation, motif
  cash_machine: |
    distributeur, dab, retrait d'espèces, retrait
  card_bill: |
    règlement de votre carte
  yesterday: |
    hier
  at: |
    chez, commerçant, auprès de, marchand
  to: |
    à, vers, bénéficiaire, en faveur de, au profit de
  from: |
    de, de la part de, émetteur, par
  about: |
    pour, de, par, sur
  filler: |
    le, la, les, un, une, du, des, au, avec, et, est, été, sur, en, d, l, vous, nous, aujourd'hui, date, heure, nouveau, nouvelle, merci
    bien, instantané, sepa, argent
    dans
  secret_code: |
    code de vérification, code de sécurité, code de confirmation, code de validation, code d'authentification, code à usage unique
    mot de passe à usage unique, code d'activation, code de connexion, code d'accès, code confidentiel, code secret, code sms
    code sécurité, code unique
  any_code: |
    code, mot de passe, code d'autorisation
  secrecy: |
    ne le communiquez, ne communiquez, ne le partagez, ne partagez, ne le transmettez, à personne, valable, expire, saisissez
    pour valider, pour confirmer, pour authentifier
  code_link: |
    est, le, suivant
  code_topic: |
    connecter, connexion, appareil, activer, activation, enregistrer, identité, vérifier, vérification, authentification
    réinitialiser, espace client
  done: |
    effectué, accepté, autorisé, validé, réalisé, exécuté, enregistré, confirmé, comptabilisé, avec succès, est arrivé, merci pour
    pris en compte
  memo: |
    motif, message, libellé
  approval: |
    valider, validez, valide, confirmer, confirmez, confirme, authentifier, authentifiez, approuver, approuvez, autoriser, autorisez
    en attente de, tentative, nécessite
  use_code: |
    utilisez, utilise, saisissez, saisis, entrez, tapez, renseignez, indiquez, composez
    saisissant, saisir
messages:
  ask.digits: "À quel compte correspondent les chiffres {1} ? Je retiendrai ta réponse."
  note.digits: "Désormais, les alertes avec les chiffres {1} vont sur {2}."
  alert.secret: "Cela ressemble à un code à usage unique ou à une clé : je ne l'ai ni lu ni gardé. Tu peux supprimer ton message."
  alert.no_payment: "Je ne trouve aucun paiement effectué dans cet avis, donc rien n'est enregistré. Si tu as payé, écris-le ainsi : `café 3,50`."
  refusal.unclear_alert: "Cet avis ne me dit pas si l'argent est entré ou sorti, donc rien n'est enregistré. Écris-le ainsi : `café 3,50` ou `+50 cadeau`."
