# Messages of GCC and Lmod in other locales.
module-conflict:
  - 'Lmod hat den folgenden Fehler erkannt: Nur ein Modul von "mpi" kann gleichzeitig geladen sein.'
  - 'Lmod a détecté l''erreur suivante : Votre site empêche l''échange automatique de modules de même nom.'
module-no-path:
  - 'Lmod ha detectado el siguiente error: No es posible ejecutar ''module avail''. MODULEPATH no está inicializado'
module-prerequisite:
  - "app/1(3):ERROR:151: Module 'app/1' depends on one of the module(s) 'python/3.9'\napp/1(3):ERROR:102: Tcl command execution failed: source /opt/modules/common.tcl"
  - 'Lmod ha detectado el siguiente error: Imposible cargar el módulo "hdf5/1.14" sin cargar antes:'
module-swap-failed:
  - 'Lmod a détecté l''erreur suivante : L''échange a échoué : "gcc/9" n''est pas chargé.'
gcc-lacks-feature:
  - 'a.c:60:5: 警告：隐式声明函数‘_Generic’ [-Wimplicit-function-declaration]'
warnings-as-errors:
  - 'cc1: Alle Warnungen werden als Fehler behandelt'
compiler-crash:
  - 'a.cpp:4:1: erreur interne du compilateur: dans tsubst, à cp/pt.cc:100'
library-of-other-isa:
  - |-
    /usr/bin/ld: 当搜索用于 /usr/lib/libmesh.so 时跳过不兼容的 -lmesh
    /usr/bin/ld: 找不到 -lmesh
