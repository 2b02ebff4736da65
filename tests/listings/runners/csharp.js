export const probe = ["dotnet", "--version"];

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
</Project>`;

// With no package sources, the build needs no network.
const NUGET = "<configuration><packageSources><clear /></packageSources></configuration>";

export function execute(jobs, { write, run }) {
  jobs.forEach(({ text }, index) => write(`Job${index}.cs`, `namespace Job${index};\n${text}`));
  const blocks = jobs.map(
    ({ calls }, index) => `{
      var solution = new Job${index}.Solution();
      foreach (int n in new[] {${calls}})
        Console.WriteLine(JsonSerializer.Serialize(solution.SolveNQueens(n)));
    }`,
  );
  write("Main.cs", `using System; using System.Text.Json; ${blocks.join("\n")}`);
  write("proof.csproj", PROJECT);
  write("nuget.config", NUGET);
  run("dotnet", ["build", "--disable-build-servers", "--output", "out"]);
  return run("dotnet", ["out/proof.dll"]);
}
