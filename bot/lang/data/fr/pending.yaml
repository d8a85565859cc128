messages:
  pending.for_member.one: "{1} écriture non enregistrée attend {2}, qui peut la terminer ou l’annuler avec `/pending`."
  pending.for_member.other: "{1} écritures non enregistrées attendent {2}, qui peut les terminer ou les annuler avec `/pending`."
  pending.for_adult.one: "{1} écriture non enregistrée attend la confirmation d’un adulte."
  pending.for_adult.other: "{1} écritures non enregistrées attendent la confirmation d’un adulte."
  pending.for_owner.one: "{1} écriture non enregistrée attend la confirmation d’un responsable."
  pending.for_owner.other: "{1} écritures non enregistrées attendent la confirmation d’un responsable."
