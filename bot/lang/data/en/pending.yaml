messages:
  pending.for_member.one: "{1} unsaved entry waits for {2}, who can finish or cancel it with `/pending`."
  pending.for_member.other: "{1} unsaved entries wait for {2}, who can finish or cancel them with `/pending`."
  pending.for_adult.one: "{1} unsaved entry waits for an adult to confirm it."
  pending.for_adult.other: "{1} unsaved entries wait for an adult to confirm them."
  pending.for_owner.one: "{1} unsaved entry waits for an owner to confirm it."
  pending.for_owner.other: "{1} unsaved entries wait for an owner to confirm them."
