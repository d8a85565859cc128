messages:
  pending.for_member.one: "{1} ungespeicherter Eintrag wartet auf {2}. {2} kann ihn mit `/pending` abschließen oder abbrechen."
  pending.for_member.other: "{1} ungespeicherte Einträge warten auf {2}. {2} kann sie mit `/pending` abschließen oder abbrechen."
  pending.for_adult.one: "{1} ungespeicherter Eintrag wartet darauf, dass ein Erwachsener ihn bestätigt."
  pending.for_adult.other: "{1} ungespeicherte Einträge warten darauf, dass ein Erwachsener sie bestätigt."
  pending.for_owner.one: "{1} ungespeicherter Eintrag wartet darauf, dass ein Inhaber ihn bestätigt."
  pending.for_owner.other: "{1} ungespeicherte Einträge warten darauf, dass ein Inhaber sie bestätigt."
