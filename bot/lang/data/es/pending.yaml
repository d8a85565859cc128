messages:
  pending.for_member.one: "{1} apunte sin guardar espera a {2}, que puede terminarlo o cancelarlo con `/pending`."
  pending.for_member.other: "{1} apuntes sin guardar esperan a {2}, que puede terminarlos o cancelarlos con `/pending`."
  pending.for_adult.one: "{1} apunte sin guardar espera a que lo confirme un adulto."
  pending.for_adult.other: "{1} apuntes sin guardar esperan a que los confirme un adulto."
  pending.for_owner.one: "{1} apunte sin guardar espera a que lo confirme un titular."
  pending.for_owner.other: "{1} apuntes sin guardar esperan a que los confirme un titular."
