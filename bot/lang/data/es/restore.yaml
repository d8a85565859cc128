# What a household is told after a restore, besides the time that it is back to.
messages:
  origin.restore: "tras una restauración"
  restored.loaded: "Las cuentas se han cargado desde una copia y contienen todo hasta el {1} a las {2}. Si guardasteis algo después, anotadlo de nuevo. Las tarjetas y botones anteriores ya no valen."
  restored.carried_over: "Quien fue eliminado después sigue eliminado, y lo que se hizo privado sigue siendo privado."
  restored.not_carried_over: "No puedo saber qué ha cambiado desde entonces. Si después hicisteis privado un apunte o desvinculasteis un acceso o un chat, hacedlo de nuevo."
  restored.confirm_members: "Puede que se haya eliminado a alguien desde entonces. {1}, confirma abajo a cada miembro. Hasta que lo hagas, no podrán usar las cuentas."
  restored.still_member: "¿{1} ({2}) sigue siendo miembro? Si confirmas, vuelve a tener acceso. Si cancelas, se queda fuera."
