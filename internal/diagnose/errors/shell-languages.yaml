version: 1
family: Perl, R and Java
guides: [job-problems]
errors:
  - id: perl-module-missing
    title: Perl cannot find a module
    rank: general
    match: ['Cant locate {file~\S+\.p[ml]} in @INC']
    sample: 'Can''t locate Foo/Bar.pm in @INC (you may need to install the Foo::Bar module)'
    detail: This Perl has no {file}.
    cause: 'It is not installed, its folder is not on PERL5LIB, or the script''s #! line starts another Perl than the one that it was installed for. Perl no longer looks in the current folder.'
    fix: Load the module or environment that has it, and start the script with that perl. Otherwise install it in a folder of yours, and add that to PERL5LIB.
  - id: perl-mixed
    title: A Perl module was built for another Perl
    match:
      - 'loadable library and perl binaries are mismatched'
      - 'Perl lib version {~\S+} doesnt match executable'
      - 'Perl API version {~\S+} of {~\S+} does not match'
      - '.so: undefined symbol: {Perl_|PL_}'
    explains: [loader-symbol]
    sample: 'ListUtil.c: loadable library and perl binaries are mismatched (got handshake key 0xdb00080, needed 0xde00080)'
    cause: PERL5LIB leads to the libraries of another Perl, such as that of a module, of Conda or of ~/perl5.
    fix: Unset PERL5LIB, or reinstall the modules with the Perl that runs.
  - id: r-package-missing
    title: R cannot find a package
    rank: general
    match:
      - 'Error{~[^\n]*\s+}there is no package called {package}'
      - 'Error in {~[\w.:]+\([^\n]*\)} : Please install {package~[a-z][\w.]+} to'
    sample: 'Error in library(ncdf4) : there is no package called ‘ncdf4’'
    detail: This R has no {package}.
    cause: It is not installed, or the job runs another version of R, which has a library folder of its own.
    fix: Load the same R in the job script, and compare .libPaths(). Install the package from that R.
  - id: r-not-writable
    title: R tries to install into a library that is not yours
    match:
      - 'lib = {~\S+} is not writable'
      - 'ERROR: no permission to install to directory'
    sample: |-
      'lib = "/usr/lib64/R/library"' is not writable
    cause: The site's R is read-only, and your own library folder does not exist yet.
    fix: Create a folder, name it in R_LIBS_USER, and start R again.
  - id: java-too-old
    title: The program needs a newer Java
    match:
      - '{UnsupportedClassVersionError|compiled by a more recent version of the Java Runtime|Unsupported major.minor version}'
      - 'Cannot find Java or its a wrong version'
      - 'error: {release version|invalid source release:|invalid target release:} {~(?:1[1-9]|[2-9]\d)\b}'
    sample: 'java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version of the Java Runtime (class file version 61.0)'
    cause: The java on PATH is missing or older than the one that it was built for. Class file version 52 is Java 8, 55 is 11, 61 is 17 and 65 is 21.
    fix: Load a newer Java, in the job script too, and check java -version and JAVA_HOME.
    load: [java, openjdk]
  - id: java-home
    title: JAVA_HOME does not lead to a Java
    match: ['{JAVA_HOME is not defined correctly|JAVA_HOME is not set and|JAVA_HOME is set to an invalid directory|JAVA_HOME environment variable is not defined correctly}']
    sample: 'Error: JAVA_HOME is not defined correctly.'
    cause: It is not set, or names a folder that has no bin/java on this host.
    fix: Load a Java module, or set it to the folder above bin.
    load: [java, openjdk]
  - id: perl-too-old
    title: The script needs a newer Perl or Perl module
    match: ['required--this is only {v|version }{~\d}']
    sample: 'Perl v5.40.0 required--this is only v5.36.0, stopped at run.pl line 1.'
    cause: The system's own Perl and modules run when no others are loaded.
    fix: Load a newer Perl, or install the newer module in a folder on PERL5LIB.
  - id: perl-too-new
    title: The script is written for an older Perl
    match: ['Cant use defined({@array|%hash})', 'Experimental {~\w+} on scalar is now forbidden']
    sample: "Can't use 'defined(@array)' (Maybe you should just omit the defined()?) at run.pl line 1."
    cause: Perl has dropped defined on whole arrays and hashes, and keys, push and the like on references.
    fix: Take a newer release of the script, or mend the line, as in if (@list) and keys %$ref.
  - id: r-dependency-missing
    title: An R package needs others that are not installed
    rank: follows
    match: ['ERROR: {dependency|dependencies} {~[^\n]*} not available for package']
    sample: 'ERROR: dependencies ‘sf’, ‘terra’ are not available for package ‘maps’'
    cause: Their own installation failed further up, they are in another repository such as Bioconductor, or the package came from a file, for which R fetches nothing.
    fix: Install the first of them alone, and read its error.
  - id: r-package-unavailable
    title: R's repositories do not offer that package
    rank: general
    match: ['package {package} is not available {for this version of R|(for R version}']
    without: ['unable to access index for repository']
    sample: 'package ‘DESeq2’ is not available for this version of R'
    detail: '{package} was not found.'
    cause: R says this whatever the reason. The name is misspelt, the package is on Bioconductor or GitHub or was withdrawn, or it needs a newer R.
    fix: Check the name with its capitals, and on the package's page where it comes from and which R it needs.
  - id: r-too-old
    title: The package needs another version of R
    match: ['this R is version {~\S+} package {~\S+} requires R']
    sample: "ERROR: this R is version 4.1.2, package 'Matrix' requires R >= 4.4"
    cause: Its DESCRIPTION file rules this R out.
    fix: Load an R that fits, or install a release of the package from this R's time.
  - id: r-package-old
    title: An R package needs another version of a second one
    match: ['namespace {package} {~\S+} is {being|already} loaded, but {~\S+ \S+} is required']
    sample: 'namespace ‘rlang’ 1.0.6 is being loaded, but >= 1.1.0 is required'
    detail: The {package} that R finds first does not fit.
    cause: Often the site's library has an old copy, or one is already loaded in this session.
    fix: Install that package into your own library, which must come first in .libPaths(), and start R again.
  - id: r-locked
    title: R's library is locked by another installation
    match: ['failed to lock directory {~\S+} for modifying']
    sample: 'ERROR: failed to lock directory ‘/home/user/R/library’ for modifying'
    cause: An earlier installation was interrupted, or several jobs install at once.
    fix: If none is running, delete the 00LOCK folder in that library. Install packages before submitting jobs.
  - id: java-option
    title: Java does not accept one of its options
    match:
      - '{Invalid maximum heap size|Invalid initial heap size|Too small maximum heap|Initial heap size set to a larger value than the maximum|Unrecognized VM option}'
      - 'Unrecognized option: {~\S+} Error: Could not create the Java Virtual Machine'
    sample: 'Invalid maximum heap size: -Xmx4GB'
    cause: A size is empty or has a wrong unit or none, -Xms is above -Xmx, or the option belongs to another release of Java.
    fix: Write sizes like -Xmx4g, and take out an unknown option. Look in JAVA_TOOL_OPTIONS and _JAVA_OPTIONS too.
  - id: java-class-missing
    title: Java cannot find a class
    rank: general
    match: ['{Could not find or load main class|java.lang.ClassNotFoundException:} {name}']
    sample: 'Error: Could not find or load main class Main'
    detail: '{name} is not on the class path.'
    cause: A jar or folder is missing from -cp or CLASSPATH. Or java took another word for the class, such as a jar without -jar before it.
    fix: Start a jar with java -jar, or list all jars after -cp, with colons between them, and give the class with its package.
  - id: java-bad-jar
    title: The jar cannot be started
    match: ['{Invalid or corrupt jarfile|no main manifest attribute, in}']
    sample: 'Error: Invalid or corrupt jarfile app.jar'
    cause: A corrupt jar was cut short or is another kind of file. One without a main attribute is a library, or needs its class named.
    fix: Check it with jar tf, and fetch the project's runnable jar again, or start it with java -cp and the class.
  - id: java-too-new
    title: The program is written for an older Java
    match: ['InaccessibleObjectException: Unable to make']
    sample: 'java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @69eee410'
    cause: It reaches into Java's own classes, which newer releases forbid.
    fix: Load the Java that it asks for, or open the package that the message names, as in --add-opens java.base/java.lang=ALL-UNNAMED.
  - id: r-other-version
    title: An R package was installed by another version of R
    match:
      - 'package {package} was {installed|built} before R {~\S+}: please re-install'
      - 'package {package} was installed by an R version with different internals'
    sample: 'package ‘rlang’ was installed before R 4.0.0: please re-install it'
    detail: It is {package}.
    cause: R_LIBS or R_LIBS_USER leads to the library of another release of R.
    fix: Give each release a library of its own, and install the packages again there, or load the R that installed them.
  - id: r-no-mirror
    title: R has no CRAN mirror to install from
    match: ['trying to use CRAN without setting a mirror']
    sample: 'Error in contrib.url(repos, type) : trying to use CRAN without setting a mirror'
    cause: None is set, and R cannot ask for one in a script.
    fix: Give install.packages the argument repos = "https://cloud.r-project.org".
  - id: r-configure-not-executable
    title: R may not run a package's configure script
    match: ['configure exists but is not executable']
    sample: 'ERROR: ''configure'' exists but is not executable -- see the ''R Installation and Administration Manual'''
    cause: R unpacks packages in the temporary folder, which is mounted with noexec. Or the script lost its execute permission in a copy.
    fix: Point TMPDIR at a folder of yours before starting R. In an unpacked source, run chmod +x configure.
  - id: perl-no-threads
    title: This Perl was built without threads
    match: ['This Perl not built to support threads']
    sample: 'This Perl not built to support threads'
    cause: The script uses threads, which Perl has only if it was configured with -Dusethreads.
    fix: Start it with another Perl, such as the system's or Conda's, for which perl -V:useithreads prints define.
