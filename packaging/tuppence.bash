complete -o default -o bashdefault -C /usr/bin/tuppence tuppence
