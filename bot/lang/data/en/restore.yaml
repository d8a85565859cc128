# What a household is told after a restore, besides the time that it is back to.
messages:
  origin.restore: "after a restore"
  restored.loaded: "The books were loaded from a backup, and hold everything up to {1} at {2}. If you saved anything after that, please enter it again. Earlier cards and buttons no longer work."
  restored.carried_over: "Anyone who was removed since then stays removed, and what was made private stays private."
  restored.not_carried_over: "I cannot tell what has changed since then. If you made an entry private or unlinked a login or a chat after that time, please do it again."
  restored.confirm_members: "Someone may have been removed since then. {1}, please confirm each member below. Until you do, they cannot use the books."
  restored.still_member: "Is {1} ({2}) still a member? Confirm lets them back in. Cancel keeps them out."
