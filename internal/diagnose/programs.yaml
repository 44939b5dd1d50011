# The usual names of the modules that bring a program, where none is called as the program is.
Rscript: [R]
blastn: &blast [blast-plus, blast+, ncbi-blast, blast]
blastp: *blast
blastx: *blast
makeblastdb: *blast
ccmake: [cmake]
ctest: [cmake]
conda: [miniforge3, miniforge, miniconda3, miniconda, anaconda3, anaconda]
mamba: [miniforge3, miniforge]
g++: [gcc]
gfortran: [gcc]
gmx: [gromacs]
gmx_mpi: [gromacs]
javac: [java, openjdk, jdk]
java: [openjdk, jdk]
lmp: [lammps]
pvpython: [paraview]
pvserver: [paraview]
pw.x: [quantum-espresso, QuantumESPRESSO]
singularity: [singularityce]
vasp_std: [vasp]
h5dump: [hdf5]
h5ls: [hdf5]
ncdump: &netcdf [netcdf-c, netcdf]
nc-config: *netcdf
nf-config: [netcdf-fortran]
g16: [gaussian]
