# Parts of patterns that many known errors share. A pattern names one as {@name}, or as
# {@name a|b} where the phrase has a {@} to fill. Each of a phrase's texts gives a pattern.
cuda-error: # by its number, as programs print it
  - '{cuda|cuInit|cuMem|Memcpy|cuCtx|cuModule|cuLaunch|cuStream|call to cu}{~\w*(?: ?\([^\n]*\))?[a-z :,.]*?}{error|returned|failure|failed:|failed.|failed with}{~(?: code| status)?[ :=(#]*}{@}{~[^\w.% ]|\.\D| \W| in | at }'
  - '{cuInit failed|CUDA error|cuda failed|GPU error}{~[^\n]*?(?:error|code)[ :=(#]*}{@}{~[^\w.% ]|\.\D| \W| in | at }'
exit-status: ['{exit status|exit code|exitcode|return code|returncode|exited with code|exited with status|returned status}{~ ?[:=]? ?\(?}'] # before the number
header-missing: ['{: No such file| file not found}'] # after the header's name
library-missing: ['{cannot find|unable to find library|library not found for}'] # before -lNAME
no-command: # by the program's name, as shells and the tools that start programs put it
  - '{@}: {command not found|not found|No such file or directory}'
  - '{@} {: command not found|is not recognized as an internal|is not an internal or external command|is not a full path and was not found}'
  - '{command not found:|Unknown command:|which: no|No such file or directory:|Cannot run program|Cant exec} {@}{~[\s:]}'
  - '{Command|The program} {@} {not found|is currently not installed|can be found in}'
  - 'exec: {@}: executable file not found'
not-loaded: ['{: cannot open shared object| => not found}'] # after the library's name
old-std: ['{ is not a member of std| in namespace std does not name}']
refused: ['{sbatch: error:|salloc: error:|srun: error:|qsub:}']
shell: ['{~(?:\b(?:ba|z|k)?sh|line \d+|: \d+): }'] # how a shell begins a complaint
undeclared: ['{ was not declared| is undefined| undeclared| does not name a type| has not been declared}']
undefined: ['{undefined reference to|undefined references to|undefined reference to symbol|undefined symbol:}']
unlinked: ['{undefined reference to symbol|undefined reference to|undefined references to|error: undefined symbol:}'] # as a linker says it, never the loader
unknown-option: ['{unrecognized command-line option|unrecognized command line option}'] # as GCC says it
# The start of a paste, and lines of which none is a CMake Warning. It sees as far back as its pattern reaches, which a closing ** extends.
unwarned: ['{~\A\n(?:(?:[^c\[]|c[^m]|cmake [^w])[^\n]*\n)*?}']

# The troubles that keywords.yaml joins to a subject, in whatever words a program chooses.
absent:
  - '{cannot|can not|cant|could not|couldnt|unable to|failed to|did not|didnt|does not|doesnt|not able to} {find|locate|detect|load|discover}{~(?:/\w+)?:?(?: (?:a|an|the|any|your|valid|working|suitable|usable|required|compatible|shared|library|libraries|module|package|file|intel|nvidia|gnu))* (?:lib|-l)?}{@}{~[\s.,:;!)]}'
  - '{~[\s(](?:lib|-l)?}{@}{~[:,]?(?: (?:and \w+|[\d.>=]+|library|libraries|librarys|lib|libs|headers?|includes?|files?|directory|package|module|installation|toolkit|sdk|compiler|executable|development|support|path|is|was|were|are|has|have))* }{not found|not be found|not been found|could not be|cannot be found|cannot be located|cannot be loaded|cant be found|wasnt found|not located|not detected|not installed|not available|unavailable|missing}'
  - '{~\b}{no |missing |please install |need to install }{~(?:(?:a|an|the|valid|working|suitable|usable|compatible|required) )*(?:lib)?}{@}{~(?: (?:librar\w+|headers?|installation|toolkit|compiler))*(?: (?:was|were|is|are|could be))?(?: (?:found|detected|available|installed)|[.!]?\n)}'
outdated:
  - '{~[\s(]}{@}{~:?(?: (?:version|compiler|library|toolkit|v?[\d.(),]+|found|installed|detected|you are using|is|was))* }{too old|too low|outdated|older than|out of date}'
  - '{~[\s(]}{@}{~ (?:version )?(?:>=? ?)?v?\d[\d.]*\+? (?:or (?:newer|later|higher|above|greater) )?(?:is )?}{required|needed}'
  - '{requires|require|needs|need} {~(?:at least |a newer |a more recent )(?:version (?:[\d.]+ )?of )?}{@}{~\b}'
  - '{requires|require|needs|need|please use|upgrade to} {@}{~ (?:version )?(?:>=? ?v?\d|v?\d[\d.]*(?:\+| or (?:newer|later|higher|above|greater)))}'
left-out:
  - '{built|compiled|configured|installed} without {@}{~\b}'
  - '{not|wasnt|isnt} {~(?:been )?}{built|compiled|configured} {with|for} {~(?:support for )?}{@}{~\b}'
  - '{~[\s(]}{@} {support|backend}{~ (?:is |was |has )?}{not enabled|not been enabled|not compiled|not built|disabled at}'
  - '{recompile|rebuild|reconfigure}{~(?: \S+)?? }with {@} {support|enabled}'
demanded:
  - '{requires|require|needs|must support|must have} {~(?:(?:a|an|the|at least|cpu|processor|with|that supports|support for) )*}{@}{~\b}'
  - '{~[\s(]}{@}{~(?: (?:instructions?|set|support|extensions?|is|are))* }{required|needed|not supported|not available|unsupported|unavailable}'
  - '{does not|doesnt|do not} {~(?:report\s)?}{support|have}{~(?:\s(?:for|the))*\s}{@}{~\b}'
