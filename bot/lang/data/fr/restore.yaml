# What a household is told after a restore, besides the time that it is back to.
messages:
  origin.restore: "après une restauration"
  restored.loaded: "Les comptes ont été chargés depuis une sauvegarde et contiennent tout jusqu'au {1} à {2}. Si vous avez enregistré quelque chose ensuite, saisissez-le de nouveau. Les anciennes fiches et leurs boutons ne fonctionnent plus."
  restored.carried_over: "Les personnes retirées depuis restent retirées, et ce qui a été rendu privé reste privé."
  restored.not_carried_over: "Je ne peux pas savoir ce qui a changé depuis. Si vous avez ensuite rendu une écriture privée ou détaché un identifiant ou une discussion, refaites-le."
  restored.confirm_members: "Quelqu'un a peut-être été retiré depuis. {1}, confirmez chaque membre ci-dessous. D'ici là, ils ne peuvent pas utiliser les comptes."
  restored.still_member: "{1} ({2}) fait-il ou fait-elle toujours partie du foyer ? Confirmez pour lui rendre l'accès, ou annulez pour le lui refuser."
